package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The order of the names inside {@code fieldsV1}, which the server compares as bytes for a built-in kind. It sorts port 80
 * before 443, except in a write through {@code scale}, which sorts them as text. The next write puts that right, and so is
 * no no-op.
 */
final class EntrySpelling {
    private static final Comparator<String> NUMERIC_ORDER = EntrySpelling::compareAsElements;

    private EntrySpelling() {}

    /**
     * Whether a scale write has left the object in text order. It need not have left an entry. If a client has sorted all
     * members, nobody can tell.
     */
    static boolean isLeftByScale(Endpoint endpoint, JsonNode object) {
        JsonNode entries = entries(endpoint, object);
        boolean inServersOrder = entries.path(0).properties().stream()
                .limit(1)
                .anyMatch(member -> member.getKey().equals("manager"));
        return inServersOrder
                && holdersOfNumberedItems(entries).stream()
                        .map(EntrySpelling::numberedItems)
                        .anyMatch(names -> isSorted(names, JsonValues.TEXT_ORDER) && !isSorted(names, NUMERIC_ORDER));
    }

    /** Orders numbered items as the server would, in an object where that can matter. */
    static void order(Endpoint endpoint, ObjectNode object) {
        Comparator<String> order = endpoint.subresource() == Subresource.SCALE ? JsonValues.TEXT_ORDER : NUMERIC_ORDER;
        for (ObjectNode holder : holdersOfNumberedItems(entries(endpoint, object))) {
            List<String> names = numberedItems(holder);
            names.sort(order);
            names.forEach(name -> holder.set(name, holder.remove(name)));
        }
    }

    private static JsonNode entries(Endpoint endpoint, JsonNode object) {
        return endpoint.isBuiltIn() && endpoint.version().scaling() != null
                ? object.path("metadata").path("managedFields")
                : MissingNode.getInstance();
    }

    private static List<ObjectNode> holdersOfNumberedItems(JsonNode entries) {
        List<ObjectNode> holders = new ArrayList<>();
        entries.forEach(entry -> collect(entry.path("fieldsV1"), holders));
        return holders;
    }

    private static void collect(JsonNode fields, List<ObjectNode> holders) {
        int numbered = 0;
        for (Map.Entry<String, JsonNode> member : fields.properties()) {
            numbered += fields.size() > 1 && isNumbered(member.getKey()) ? 1 : 0;
            if (!member.getValue().isEmpty()) {
                collect(member.getValue(), holders);
            }
        }
        if (numbered > 1) {
            holders.add((ObjectNode) fields);
        }
    }

    private static List<String> numberedItems(JsonNode fields) {
        List<String> names = new ArrayList<>(fields.size());
        fields.fieldNames().forEachRemaining(names::add);
        names.removeIf(name -> !isNumbered(name));
        return names;
    }

    /** As in {@code k:{"port":80}} or {@code v:80}. */
    private static boolean isNumbered(String name) {
        int value = name.isEmpty() ? 0 : startOfValue(name);
        return value < name.length() && (name.charAt(value) == '-' || Character.isDigit(name.charAt(value)));
    }

    private static boolean isSorted(List<String> names, Comparator<String> order) {
        return names.equals(names.stream().sorted(order).toList());
    }

    /** Most differ in their first number, and are not worth parsing. */
    private static int compareAsElements(String left, String right) {
        int start = startOfValue(left);
        long leftNumber = numberAt(left, start);
        long rightNumber = left.regionMatches(0, right, 0, start) ? numberAt(right, start) : -1;
        return leftNumber >= 0 && rightNumber >= 0 && leftNumber != rightNumber
                ? Long.compare(leftNumber, rightNumber)
                : element(left).compareTo(element(right));
    }

    private static int startOfValue(String name) {
        return name.charAt(0) == 'v' ? 2 : name.charAt(0) == 'k' ? name.indexOf("\":") + 2 : name.length();
    }

    /** The digits there, or -1 if there are none, or too many for a port. */
    private static long numberAt(String name, int start) {
        int end = start;
        while (end < name.length() && Character.isDigit(name.charAt(end))) {
            end++;
        }
        return end == start || end - start > 9 ? -1 : Long.parseLong(name, start, end, 10);
    }

    private static PathElement element(String name) {
        ObjectNode single = JsonNodeFactory.instance.objectNode();
        single.putObject(name);
        return FieldSet.fromFieldsV1(single).paths().get(0).elements().get(0);
    }
}
