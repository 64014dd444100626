package dev.fieldwise.fabric8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.fabric8.crdv2.generator.v1.SchemaCustomizer;
import io.fabric8.generator.annotation.Default;
import io.fabric8.generator.annotation.Max;
import io.fabric8.generator.annotation.ValidationRule;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Version;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

@Group("example.com")
@Version("v1")
public class Widget extends CustomResource<Widget.Spec, Widget.Status> implements Namespaced {
    @SchemaCustomizer(value = Merge.ByKey.class, input = "ports: port, protocol")
    @SchemaCustomizer(value = Merge.AsSet.class, input = "hosts")
    @SchemaCustomizer(value = Merge.Atomically.class, input = "selector")
    public record Spec(
            List<Port> ports,
            List<String> hosts,
            Map<String, String> selector,
            List<Route> routes,
            @Max(9) Integer size,
            @ValidationRule("self != 'plaid'") String color,
            Long serial,
            Float ratio,
            BigDecimal price) {}

    public record Port(Integer port, @Default("TCP") String protocol, String name) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Route(String path, Integer weight) {}

    public record Status(Boolean ready) {}

    @Override
    protected Status initStatus() {
        return new Status(null);
    }

    static Widget of(String name, String spec) {
        return Cluster.model("{metadata: {name: " + name + "}, spec: {" + spec + "}}", Widget.class);
    }
}
