package dev.fieldwise.junit;

import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;

@Group("example.com")
@Version("v1")
public final class Gadget extends CustomResource<Gadget.Spec, Void> implements Namespaced {
    public record Spec(String mode) {}

    static Gadget of(String name, String mode) {
        Gadget gadget = new Gadget();
        gadget.setMetadata(new ObjectMetaBuilder().withName(name).build());
        gadget.setSpec(new Spec(mode));
        return gadget;
    }
}
