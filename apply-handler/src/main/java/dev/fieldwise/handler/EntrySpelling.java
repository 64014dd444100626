package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The order of the names inside {@code fieldsV1}, which the server compares as bytes for a built-in kind. It sorts port 80
 * before 443, except in a write through {@code scale}, which sorts them as text. The next write puts that right, and so is
 * no no-op.
 */
final class EntrySpelling {
    private static final Pattern NUMBERED_ITEM = Pattern.compile("(?:k:.*\"|v):-?\\d.*");

    private EntrySpelling() {}

    /** Whether a scale write has left the object in text order. If a client has sorted all members, nobody can tell. */
    static boolean isLeftByScale(JsonNode object) {
        JsonNode entries = scaledEntries(object);
        boolean inServersOrder = entries.path(0)
                .propertyStream()
                .limit(1)
                .anyMatch(member -> member.getKey().equals("manager"));
        return inServersOrder && entries.valueStream().anyMatch(entry -> isOutOfOrder(entry.path("fieldsV1")));
    }

    /** Orders numbered items as the server would, in an object where that can matter. */
    static void order(ObjectNode object, boolean throughScale) {
        scaledEntries(object)
                .forEach(entry -> sort(
                        entry.path("fieldsV1"),
                        throughScale ? JsonValues.TEXT_ORDER : Comparator.comparing(EntrySpelling::element)));
    }

    private static JsonNode scaledEntries(JsonNode object) {
        JsonNode entries = object.path("metadata").path("managedFields");
        return entries.valueStream()
                        .anyMatch(entry -> Members.text(entry, "subresource").equals("scale"))
                ? entries
                : MissingNode.getInstance();
    }

    private static boolean isOutOfOrder(JsonNode fields) {
        List<PathElement> items =
                numberedItems(fields).stream().map(EntrySpelling::element).toList();
        return !items.equals(items.stream().sorted().toList())
                || fields.valueStream().anyMatch(EntrySpelling::isOutOfOrder);
    }

    private static void sort(JsonNode fields, Comparator<String> order) {
        if (fields instanceof ObjectNode map) {
            numberedItems(map).stream().sorted(order).forEach(name -> map.set(name, map.remove(name)));
            map.forEach(child -> sort(child, order));
        }
    }

    private static List<String> numberedItems(JsonNode fields) {
        return fields.size() < 2
                ? List.of()
                : fields.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(name -> NUMBERED_ITEM.matcher(name).matches())
                        .toList();
    }

    private static PathElement element(String name) {
        ObjectNode single = JsonNodeFactory.instance.objectNode();
        single.putObject(name);
        return FieldSet.fromFieldsV1(single).paths().get(0).elements().get(0);
    }
}
