package dev.fieldwise.example;

import dev.fieldwise.fabric8.Merge;
import io.fabric8.crdv2.generator.v1.SchemaCustomizer;
import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.util.List;

/** Whom to greet. Its CRD is made of this class. */
@Group("example.com")
@Version("v1")
public final class Greeting extends CustomResource<Greeting.Spec, Greeting.Status> implements Namespaced {
    @SchemaCustomizer(value = Merge.ByKey.class, input = "guests: name")
    public record Spec(@Required List<Guest> guests) {}

    @ValidationRule(value = "self.name != ''", message = "a guest needs a name")
    public record Guest(String name) {}

    public record Status(long observedGeneration) {}
}
