package dev.fieldwise.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.yaml.ManifestReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Values to put into fields: those of {@code samples.yaml}, and otherwise guesses from the schema. */
final class Samples {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final List<String> TEXTS = List.of("x", "example.com/x", "/x", "10.0.0.1", "10.0.0.0/8");

    private static final Set<String> UNSAFE_GROUPS = Set.of("admissionregistration.k8s.io", "apiregistration.k8s.io");
    private static final Set<String> UNSAFE_KINDS = Set.of("ServiceCIDR", "IPAddress");

    private final String run = "run" + Long.toHexString(System.nanoTime());
    private final JsonNode listed;

    Samples() throws IOException {
        listed = new ManifestReader(System.err::println)
                .read("samples.yaml", resource("samples.yaml").replace("RUN", run))
                .get(0)
                .value();
    }

    static String resource(String name) throws IOException {
        try (InputStream bytes = requireNonNull(Samples.class.getResourceAsStream(name), name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        }
    }

    /** One valid object of each stored kind, each with a name of its own. */
    List<ObjectNode> objects() {
        List<ObjectNode> objects = new ArrayList<>();
        for (JsonNode sample : listed.path("objects")) {
            ObjectNode object = sample.deepCopy();
            object.withObjectProperty("metadata").putIfAbsent("name", TextNode.valueOf(run + "-" + objects.size()));
            objects.add(object);
        }
        return objects;
    }

    /** Stored, some kinds would make the server dial out, refuse other writes, or allocate other addresses. */
    static boolean mayBeStored(JsonNode object) {
        return !UNSAFE_GROUPS.contains(Kind.groupOf(object.path("apiVersion").asText()))
                && !UNSAFE_KINDS.contains(object.path("kind").asText());
    }

    /** The listed values of a definition. */
    List<JsonNode> of(String definition) {
        return JsonNodes.values(listed.path("definitions").path(shortName(definition)))
                .toList();
    }

    /** Values other than zero for a field, the likeliest to be valid first. */
    List<JsonNode> values(RecordPlace site, String field) {
        JsonNode special = listed.path("fields").path(shortName(site.definition()) + "." + field);
        return special.isArray()
                ? JsonNodes.values(special).toList()
                : values(requireNonNull(site.fields().get(field)));
    }

    static JsonNode zero(Schema schema) {
        return switch (shortName(schema.definitionName())) {
            case "Quantity", "IntOrString" -> IntNode.valueOf(0);
            case "Time", "MicroTime" -> NullNode.getInstance();
            default ->
                switch (schema.resolved().type()) {
                    case STRING -> TextNode.valueOf("");
                    case INTEGER, NUMBER -> IntNode.valueOf(0);
                    case BOOLEAN -> BooleanNode.FALSE;
                    case ARRAY -> NODES.arrayNode();
                    case OBJECT, ANY -> NODES.objectNode();
                };
        };
    }

    static String shortName(String definition) {
        return definition.substring(definition.lastIndexOf('.') + 1);
    }

    private List<JsonNode> values(Schema schema) {
        return switch (shortName(schema.definitionName())) {
            case "Quantity" -> List.of(TextNode.valueOf("1000m"));
            case "IntOrString" -> List.of(IntNode.valueOf(1));
            case "Time" -> List.of(TextNode.valueOf("2025-01-01T02:00:00+02:00"));
            case "MicroTime" -> List.of(TextNode.valueOf("2025-01-01T02:00:00.500000+02:00"));
            default -> of(schema.definitionName()).isEmpty() ? guesses(schema.resolved()) : of(schema.definitionName());
        };
    }

    private List<JsonNode> guesses(Schema schema) {
        if (!schema.constraints().allowed().isEmpty()) {
            return schema.constraints().allowed();
        }
        if (schema.items() != null) {
            return values(schema.items()).stream()
                    .<JsonNode>map(item -> NODES.arrayNode().add(item))
                    .toList();
        }
        if (schema.additionalProperties() != null) {
            return Stream.of("x", "cpu", "storage")
                    .<JsonNode>flatMap(key -> values(requireNonNull(schema.additionalProperties())).stream()
                            .limit(1)
                            .map(value -> NODES.objectNode().set(key, value)))
                    .toList();
        }
        return switch (schema.type()) {
            case STRING ->
                (schema.format().equals("byte") ? List.of("eA==") : TEXTS)
                        .stream().<JsonNode>map(TextNode::valueOf).toList();
            case INTEGER, NUMBER -> List.of(IntNode.valueOf(2), IntNode.valueOf(1));
            case BOOLEAN -> List.of(BooleanNode.TRUE);
            case ANY -> List.of(TextNode.valueOf("x"));
            case OBJECT, ARRAY -> {
                ObjectNode least = NODES.objectNode();
                schema.constraints()
                        .required()
                        .forEach(name -> least.set(
                                name,
                                values(requireNonNull(schema.member(name))).get(0)));
                yield List.of(least);
            }
        };
    }
}
