package dev.fieldwise.server.internal.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.ManifestReader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtobufTest {
    private static final Protobuf PROTOBUF = new Protobuf(Release.of(Schemas.kubernetes()));
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final String CRD = "apiextensions.k8s.io/v1 CustomResourceDefinition";

    private final List<String> warnings = new ArrayList<>();

    @TestFactory
    Stream<DynamicTest> everyFieldOfEveryKindSurvives() {
        return Schemas.kubernetes().kinds().stream()
                .flatMap(kind -> kind.versions().values().stream()
                        .filter(KindVersion::isStable)
                        .map(version -> DynamicTest.dynamicTest(version + " " + kind.name(), () -> {
                            ObjectNode object = (ObjectNode) filled(version.schema(), List.of());
                            object.put("apiVersion", version.apiVersion()).put("kind", kind.name());

                            assertThat(PROTOBUF.decode(PROTOBUF.encode(object), "", "", warnings::add))
                                    .isEqualTo(object);
                        })));
    }

    @Test
    void everySpellingOfASchemaSurvives() {
        JsonNode crd = yaml("""
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                spec:
                  versions:
                  - schema:
                      openAPIV3Schema:
                        additionalProperties: false
                        additionalItems: {additionalProperties: true, items: {}}
                        items: [{minimum: -0.5, maximum: 0}]
                        dependencies: {a: [b], c: {maxLength: 0}}
                        properties: {"": {}}
                        enum: [null, 1.5, {a: [é]}]
                """);

        assertThat(PROTOBUF.decode(PROTOBUF.encode(crd), "", "", warnings::add)).isEqualTo(crd);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        # A zero counts only where Go holds a pointer: replicas, but not paused.
        apps/v1 Deployment | 12 04 0800 3800                   | {spec: {replicas: 0}}
        apps/v1 Deployment | 12 0b 08 ffffffffffffffffff01     | {spec: {replicas: -1}}
        # Parts of a message merge, and the last scalar wins.
        apps/v1 Deployment | 12 04 0801 3801 12 02 0802        | {spec: {replicas: 2, paused: true}}
        v1 ConfigMap       | 0a 02 4200                        | {metadata: {}}
        v1 ConfigMap       | 0a 04 4202 0800                   | {metadata: {creationTimestamp: "1970-01-01T00:00:00Z"}}
        v1 ConfigMap       | 12 03 0a016b 1a 06 0a016b 1201ff  | {data: {k: ""}, binaryData: {k: /w==}}
        # Packed and single items.
        v1 Pod             | 12 08 72 06 22020102 2003         | {spec: {securityContext: {supplementalGroups: [1, 2, 3]}}}
        v1 Service         | 12 0a 0a 08 22 06 0801 1a026162   | {spec: {ports: [{targetPort: ab}]}}
        batch/v1 DeleteOptions | 0800 2a03416c6c               | {gracePeriodSeconds: 0, dryRun: [All]}
        """)
    void readsAsGoDoes(String type, String hex, String expected) {
        assertThat(decode(type, bytes(hex))).isEqualTo(yaml(expected));
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0a 05 0a                          | runs past the end
        0a ffffffffffffffffff01           | runs past the end
        20 ffffffffffffffffffff01         | more than 64 bits
        08 01                             | has the wire type 0, not 2
        22 00                             | has the wire type 2, not 0
        4b                                | is not in use
        49 00                             | runs past the end
        00 00                             | no field has the number
        0a 0a 42 08 08 ffffffffffff7f     | a time is out of range
        0a 08 8a01 05 3a 03 0a017b        | not valid JSON
        """)
    void refusesWhatIsMalformed(String hex, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decode("v1 ConfigMap", bytes(hex)))
                .withMessageContaining(message);
    }

    @Test
    void refusesWhatIsTooDeepOrTooLarge() {
        WireWriter schema = new WireWriter();
        for (int depth = 0; depth < 5_000; depth++) {
            schema = new WireWriter().message(28, schema);
        }
        for (int owner : new int[] {1, 4, 7, 2}) {
            schema = new WireWriter().message(owner, schema);
        }
        byte[] deep = schema.toByteArray();

        assertThatIllegalArgumentException().isThrownBy(() -> decode(CRD, deep)).withMessageContaining("nested");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decode("v1 ConfigMap", bytes("2000".repeat(Decoder.MOST_FIELDS + 1))))
                .withMessageContaining("more than 500000 fields");
    }

    @Test
    void losesNothingInSilence() {
        decode("v1 ConfigMap", bytes("4a0178 5200 5800"));

        assertThat(warnings).containsExactly("unknown field number 9 in core.v1.ConfigMap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PROTOBUF.encode(yaml("{apiVersion: v1, kind: Pod, spec: {novel: 1}}")))
                .withMessage("core.v1.PodSpec has no number for novel");
    }

    private JsonNode decode(String type, byte[] message) {
        String[] words = type.split(" ", 2);
        byte[] envelope = new WireWriter().bytes(2, message).toByteArray();
        byte[] body = ByteBuffer.allocate(Integer.BYTES + envelope.length)
                .putInt(0x6B387300)
                .put(envelope)
                .array();
        return PROTOBUF.decode(body, words[0], words[1], warnings::add).without(List.of("apiVersion", "kind"));
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    private static JsonNode yaml(String text) {
        return new ManifestReader(warning -> {}).values("test", text).get(0);
    }

    /** A value in which every field of the published schema is set. */
    private static JsonNode filled(Schema schema, List<String> around) {
        String name = schema.definitionName().replaceFirst(".*\\.", "");
        Schema resolved = schema.resolved();
        return switch (name) {
            case "Time" -> NODES.textNode("2025-01-31T12:00:00Z");
            case "MicroTime" -> NODES.textNode("2025-01-31T12:00:00.001200Z");
            case "Quantity", "IntOrString" -> NODES.textNode("5m");
            default -> {
                if (resolved.items() != null) {
                    yield NODES.arrayNode().add(filled(resolved.items(), around));
                }
                if (resolved.additionalProperties() != null) {
                    yield NODES.objectNode().set("key", filled(resolved.additionalProperties(), around));
                }
                yield switch (resolved.type()) {
                    case STRING -> NODES.textNode("eA==");
                    case BOOLEAN -> NODES.booleanNode(true);
                    case INTEGER -> JsonText.parse(resolved.format().equals("int32") ? "-7" : "5000000000");
                    case NUMBER -> NODES.numberNode(0.5);
                    default -> around.contains(name) ? NODES.objectNode() : record(resolved, name, around);
                };
            }
        };
    }

    private static JsonNode record(Schema schema, String name, List<String> around) {
        List<String> path = Stream.concat(around.stream(), Stream.of(name)).toList();
        ObjectNode record = NODES.objectNode();
        schema.properties().forEach((member, property) -> record.set(member, filled(property, path)));
        // Inside another object, an object does not name its type.
        return record.has("metadata") || name.equals("DeleteOptions")
                ? record.without(List.of("apiVersion", "kind"))
                : record;
    }
}
