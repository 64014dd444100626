package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads what a field selector names from a stored object. */
public final class SelectableField {
    private SelectableField() {}

    /** Throws an {@link ApiException} for a text that is no selector. */
    public static Selector selector(Resource resource, String labels, String fields) {
        try {
            return Selector.parse(labels).withFields(fields, name -> named(name, resource));
        } catch (IllegalArgumentException e) {
            throw new ApiException(400, String.valueOf(e.getMessage()));
        }
    }

    private static Function<JsonNode, String> named(String name, Resource resource) {
        Map<String, List<String>> selectable = new TreeMap<>(resource.traits().selectableFields());
        declaredIn(resource).forEach(path -> selectable.put(path, List.of(path)));
        // A cluster-scoped kind has this one only while it has the usual rules.
        if (resource.kind().namespaced() || (resource.kind().builtIn() && selectable.isEmpty())) {
            selectable.put("metadata.namespace", List.of("metadata.namespace"));
        }
        selectable.put("metadata.name", List.of("metadata.name"));
        List<String> paths = selectable.get(name);
        if (paths == null) {
            throw new ApiException(
                    400,
                    "field label not supported: " + name + ". A selector for " + resource.qualifiedPlural()
                            + " can name " + String.join(", ", selectable.keySet()));
        }
        String zero = resource.kind().builtIn() && !paths.isEmpty() ? zeroAt(paths.get(0), resource) : "";
        List<JsonPointer> places = paths.stream().map(SelectableField::pointer).toList();
        boolean isAsStored = resource.kind().builtIn() || name.startsWith("metadata.");
        return stored -> {
            JsonNode object = isAsStored ? stored : resource.present((ObjectNode) stored, Subresource.NONE);
            return places.stream()
                    .map(place -> object.at(place).asText(""))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse(zero);
        };
    }

    /** The {@code selectableFields} of a CRD, such as {@code spec.color}. */
    public static List<String> declaredIn(Resource resource) {
        return JsonNodes.values(resource.definedVersion().path("selectableFields"))
                .map(field -> field.path("jsonPath").asText().replaceFirst("^\\.", ""))
                .toList();
    }

    private static JsonPointer pointer(String path) {
        return JsonPointer.compile(
                "/" + path.replace("~", "~0").replace("/", "~1").replace('.', '/'));
    }

    private static String zeroAt(String path, Resource resource) {
        Schema schema = resource.version().schema();
        for (String name : path.split("\\.", -1)) {
            schema = schema == null ? null : schema.member(name);
        }
        return switch (schema == null ? Schema.Type.ANY : schema.type()) {
            case BOOLEAN -> "false";
            case INTEGER -> "0";
            default -> "";
        };
    }
}
