package dev.fieldwise.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.yaml.ManifestReader;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SchemasTest {
    private static final String DEFINITIONS = """
            {Shop: {type: object, x-kubernetes-group-version-kind: [{group: example.com, version: v1, kind: Shop}], properties: {
               ports: {type: array, items: {$ref: '@Port'}, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port, protocol]},
               legacy: {type: array, items: {$ref: '@Port'}, x-kubernetes-patch-strategy: 'merge,retainKeys', x-kubernetes-patch-merge-key: port},
               names: {type: array, items: {type: string}, x-kubernetes-patch-strategy: merge},
               newWins: {type: array, items: {type: string}, x-kubernetes-patch-strategy: merge, x-kubernetes-list-type: atomic},
               whole: {allOf: [{$ref: '@Port'}], x-kubernetes-map-type: atomic},
               branch: {$ref: '@Shop'}}},
             Port: {type: object, properties: {port: {type: integer}, protocol: {type: string, default: TCP}}}}""";
    private static final String OPEN_API_3 =
            "openapi: 3.0.0\ninfo: {title: t, version: v1}\npaths: {}\ncomponents:\n schemas: "
                    + DEFINITIONS.replace("@", "#/components/schemas/").replace("\n", "\n ");
    private static final String SWAGGER_2 =
            "swagger: '2.0'\ndefinitions: " + DEFINITIONS.replace("@", "#/definitions/");

    static Stream<JsonNode> oneApiInEveryForm() {
        ParseOptions offline = new ParseOptions();
        offline.setResolve(false);
        OpenAPI model =
                new OpenAPIV3Parser().readContents(OPEN_API_3, null, offline).getOpenAPI();
        return Stream.of(yaml(OPEN_API_3), yaml(SWAGGER_2), SwaggerModels.document(model));
    }

    @ParameterizedTest
    @MethodSource("oneApiInEveryForm")
    void everyFormGivesOneTopology(JsonNode document) {
        Schemas schemas = Schemas.kubernetes().with(document);
        JsonNode shop = yaml(
                "{ports: [{port: 1}], legacy: [{port: 2}], names: [a], newWins: [a], whole: {port: 3}, branch: {branch: {names: [b]}}}");
        for (Topology topology :
                List.of(schemas.topology("example.com/v1", "Shop"), schemas.topologyOfDefinition("Shop"))) {
            assertThat(topology.fieldsOf(shop).paths())
                    .map(FieldPath::toString)
                    .containsExactlyInAnyOrder(
                            ".ports[port=1,protocol=\"TCP\"]",
                            ".ports[port=1,protocol=\"TCP\"].port",
                            ".legacy[port=2]",
                            ".legacy[port=2].port",
                            ".names[=\"a\"]",
                            ".newWins",
                            ".whole",
                            ".branch.branch.names[=\"b\"]");
        }
    }

    @Test
    void aCrdHasTheStandardMetadata(@TempDir Path folder) throws IOException {
        Schemas schemas = Schemas.kubernetes()
                .with(Files.writeString(
                        folder.resolve("crd.yaml"), crd("{type: object, properties: {metadata: {type: object}}}")));
        assertThat(schemas.topology("example.com/v1", "Widget").fieldsOf(yaml("metadata: {finalizers: [a]}")))
                .hasToString("[.metadata.finalizers[=\"a\"]]");
        assertThat(Schemas.kubernetes().find("example.com/v1", "Widget")).isEmpty();
    }

    @Test
    void reportsEveryFaultWithItsLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("crd.yaml"), crd("""
                {type: object, properties: {
                      a: {type: text},
                      b: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [id], items: {type: object}},
                      c: {type: string, pattern: '(?=a)'}}}"""));
        InvalidSchemaException error = catchThrowableOfType(
                InvalidSchemaException.class, () -> Schemas.kubernetes().with(file));
        String properties = "#/spec/versions/0/schema/openAPIV3Schema/properties/";
        assertThat(error.getMessage().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith(file + ":10:11: " + properties + "a/type: expected one of object"),
                        line -> assertThat(line).contains(":11:", "the items have no property \"id\""),
                        line -> assertThat(line).contains(":12:", "c/pattern: not a regular expression"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {A: {$ref: 'https://example.invalid/a.json'}}                       | #/definitions/A/$ref: a $ref must point into this document
            {A: {$ref: 'other.yaml#/B'}}                                        | never fetched
            {A: {items: {$ref: '#/definitions/B'}}}                             | #/definitions/A/items/$ref: the document has no #/definitions/B
            {A: {$ref: '#/definitions/B'}, B: {not: {$ref: '#/definitions/A'}}} | #/definitions/A: this definition leads back to itself
            {A: {properties: [a]}}                                              | #/definitions/A/properties: expected a map, got a list
            {A: {type: array, x-kubernetes-list-type: map}}                     | needs at least one key field
            {A: {maxLength: -1}}                                                | #/definitions/A/maxLength: expected a whole number
            """)
    void pointsIntoABrokenDocument(String definitions, String message) {
        assertThatThrownBy(() -> Schemas.kubernetes().with(yaml("swagger: '2.0'\ndefinitions: " + definitions)))
                .isInstanceOf(InvalidSchemaException.class)
                .hasMessageContaining(message);
    }

    static String crd(String schema) {
        return """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                spec:
                  group: example.com
                  names: {kind: Widget}
                  versions:
                  - name: v1
                    schema:
                     openAPIV3Schema: %s
                """.formatted(schema);
    }

    static JsonNode yaml(String text) {
        return new ManifestReader(warning -> {}).read("test", text).get(0).value();
    }
}
