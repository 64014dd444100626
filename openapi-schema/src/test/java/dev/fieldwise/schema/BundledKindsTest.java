package dev.fieldwise.schema;

import static dev.fieldwise.schema.SchemasTest.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.schema.model.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BundledKindsTest {
    private final Schemas schemas = Schemas.kubernetes();

    @Test
    void knowsHowKindsAreServed() {
        Kind deployment = schemas.find("apps/v1", "Deployment").orElseThrow();
        assertThat(List.of(deployment.plural(), deployment.namespaced(), deployment.builtIn()))
                .containsExactly("deployments", true, true);
        assertThat(deployment.versions().get("apps/v1").scaling().replicas()).hasToString(".spec.replicas");
        assertThat(schemas.find("v1", "PersistentVolumeClaim")
                        .orElseThrow()
                        .versions()
                        .get("v1")
                        .hasStatus())
                .isTrue();
        assertThat(schemas.find("v1", "Namespace").orElseThrow().namespaced()).isFalse();
        assertThat(schemas.find("v1", "Deployment")).isEmpty();
        assertThat(schemas.kubernetesRelease()).isEqualTo("1.34");
    }

    @Test
    void knowsTheTypesThatTheirSchemasMisdescribe() {
        assertThat(schemas.topology("apps/v1", "ControllerRevision").fieldsOf(yaml("data: {a: {b: 1}}")))
                .hasToString("[.data]");
        assertThatThrownBy(() ->
                        schemas.topology("v1", "ResourceQuota").fieldsOf(yaml("spec: {hard: {cpu: 1, memory: {}}}")))
                .hasMessage("invalid object: .spec.hard.memory: expected a scalar, got a map");
    }

    @Test
    void lendsItsKeyDefaultsToASwagger2Document() {
        Schemas more = schemas.with(yaml("""
                swagger: "2.0"
                definitions:
                  Ports: {type: array, items: {$ref: "#/definitions/io.k8s.api.core.v1.ServicePort"},
                          x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port, protocol]}
                  io.k8s.api.core.v1.ServicePort: {type: object, properties: {port: {type: integer}, protocol: {type: string}}}
                """));
        assertThat(more.topologyOfDefinition("Ports")
                        .fieldsOf(yaml("[{port: 80}]"))
                        .paths()
                        .get(0))
                .hasToString("[port=80,protocol=\"TCP\"]");
    }

    @Test
    void everyDefinitionOfEveryKindLoads() {
        Set<Schema.Reference> seen = new HashSet<>();
        schemas.kinds().forEach(kind -> kind.versions().values().forEach(version -> visit(version.schema(), seen)));
        assertThat(schemas.kinds()).hasSizeGreaterThan(70);
        assertThat(seen)
                .hasSizeGreaterThan(600)
                .allSatisfy(definition -> assertThat(schemas.topologyOfDefinition(definition.name())
                                .fieldsOf(NullNode.getInstance())
                                .isEmpty())
                        .isTrue());
    }

    private static void visit(Schema schema, Set<Schema.Reference> seen) {
        if (schema != null && (schema.reference() == null || seen.add(schema.reference()))) {
            Schema target = schema.resolved();
            target.properties().values().forEach(property -> visit(property, seen));
            visit(target.items(), seen);
            visit(target.additionalProperties(), seen);
        }
    }
}
