package dev.fieldwise.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.schema.Schemas;
import io.fabric8.crdv2.generator.v1.SchemaCustomizer;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Kind;
import io.fabric8.kubernetes.model.annotation.Version;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrdsFromClassesTest {
    private static final Fabric8Handler HANDLER =
            Fabric8Handler.of(Schemas.kubernetes().with(Fabric8Schemas.crd(Widget.class)));

    @Group("example.com")
    @Version(value = "v2", storage = false)
    @Kind("Widget")
    public static class Next extends Widget {}

    @Group("example.com")
    @Version("v1")
    public static class Misspelt extends CustomResource<Misspelt.Spec, Void> {
        @SchemaCustomizer(value = Merge.ByKey.class, input = "ports: number")
        public record Spec(List<Widget.Port> ports) {}
    }

    @Group("example.com")
    @Version("v1")
    public static class Gadget extends CustomResource<Gadget.Spec, Void> {
        @SchemaCustomizer(value = Merge.AsSet.class, input = "routes")
        @SchemaCustomizer(Merge.Atomically.class)
        public record Spec(List<Widget.Route> routes) {}
    }

    @Test
    void mergesAsTheClassDeclares() {
        Widget live = HANDLER.forceApply(
                        null, Widget.of("w", "ports: [{port: 1}], hosts: [a], selector: {a: b}"), "one")
                .object();
        Widget both = HANDLER.forceApply(
                        live, Widget.of("w", "ports: [{port: 2}], hosts: [b], selector: {c: d}"), "two")
                .object();

        assertThat(both.getSpec().ports()).extracting(Widget.Port::port).containsExactly(1, 2);
        assertThat(both.getSpec().hosts()).containsExactly("a", "b");
        assertThat(both.getSpec().selector()).isEqualTo(Map.of("c", "d"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"size: 10 | .spec.size", "color: plaid | .spec.color"})
    void validatesAsTheClassDeclares(String spec, String field) {
        assertThatThrownBy(() -> HANDLER.apply(null, Widget.of("w", spec), "me"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(field);
    }

    @Test
    void makesWhatAClusterAsksOfKeysAndSets() {
        String spec = "/spec/versions/0/schema/openAPIV3Schema/properties/spec";
        assertThat(Fabric8Schemas.crd(Widget.class)
                        .at(spec + "/properties/ports/items/required")
                        .toString())
                .isEqualTo("[\"port\"]");
        ObjectNode gadgets = Fabric8Schemas.crd(Gadget.class);
        assertThat(gadgets.at(spec).findValuesAsText("x-kubernetes-map-type")).containsExactly("atomic", "atomic");
        Cluster.install(gadgets);
    }

    @Test
    void joinsTheVersionsOfOneKind() {
        assertThat(Fabric8Schemas.crd(Widget.class, Next.class)
                        .at("/spec/versions")
                        .valueStream())
                .extracting(version -> version.path("name").asText())
                .containsExactlyInAnyOrder("v1", "v2");
        assertThatThrownBy(() -> Fabric8Schemas.crd(Widget.class, Gadget.class)).hasMessageContaining("of one kind");
    }

    @Test
    void namesAMisspeltField() {
        assertThatThrownBy(() -> Fabric8Schemas.crd(Misspelt.class))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("Misspelt", "there is no field \"number\" among [name, port, protocol]");
    }

    @Test
    void namesTheMissingGenerator() throws Exception {
        URL classes = Fabric8Schemas.class.getProtectionDomain().getCodeSource().getLocation();
        ClassLoader rest = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.matches("(dev.fieldwise.fabric8|io.fabric8.crdv2|io.javaoperatorsdk).*")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        try (URLClassLoader bare = new URLClassLoader(new URL[] {classes}, rest)) {
            Object none = new Class<?>[0];
            assertThatThrownBy(() -> bare.loadClass(Fabric8Schemas.class.getName())
                            .getMethod("crd", Class[].class)
                            .invoke(null, none))
                    .cause()
                    .hasMessageContaining("io.fabric8:crd-generator-api-v2");
        }
    }
}
