package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Equality and order of JSON values. Unlike Jackson's, they take {@code 1} and {@code 1.0} for one number. */
public final class JsonValues {
    /** The order of UTF-8 bytes, which {@link String#compareTo} departs from above U+FFFF. */
    public static final Comparator<String> TEXT_ORDER = JsonValues::compareText;

    private JsonValues() {}

    /** Whether two values are deeply equal. Null, {@code {}}, {@code []} and a missing value all differ. */
    @SuppressWarnings("ReferenceEquality") // merged objects share their unchanged parts
    public static boolean equal(@Nullable JsonNode left, @Nullable JsonNode right) {
        if (left == right) {
            return true;
        }
        if (left == null || right == null) {
            return false;
        }
        if (left instanceof ObjectNode map) {
            return right instanceof ObjectNode other && equalMembers(map, other);
        }
        if (left instanceof ArrayNode list) {
            return right instanceof ArrayNode other && equalItems(list, other);
        }
        if (left instanceof TextNode text) {
            return text.equals(right);
        }
        if (left instanceof IntNode number && right instanceof IntNode other) {
            return number.intValue() == other.intValue();
        }
        return left.equals(right) || (left.isNumber() && right.isNumber() && compareNumbers(left, right) == 0);
    }

    /** Orders numbers before strings, booleans, lists, maps and null. */
    public static int compare(JsonNode left, JsonNode right) {
        int byType = Integer.compare(rank(left), rank(right));
        if (byType != 0) {
            return byType;
        }
        return switch (left.getNodeType()) {
            case NUMBER -> compareNumbers(left, right);
            case STRING -> compareText(left.textValue(), right.textValue());
            case BOOLEAN -> Boolean.compare(left.booleanValue(), right.booleanValue());
            case ARRAY -> compareInTurn(left, right, JsonValues::compare);
            case OBJECT -> compareInTurn(sortedMembers(left), sortedMembers(right), JsonValues::compareMembers);
            default -> 0;
        };
    }

    /** Whether the value is an integer of at most 64 bits. Every other number counts as a double. */
    public static boolean isLong(JsonNode value) {
        return value.isIntegralNumber() && value.canConvertToLong();
    }

    /** A finite number in decimal. It has no more digits than a long or a double, whatever node holds it. */
    public static BigDecimal decimal(JsonNode number) {
        return isLong(number) ? BigDecimal.valueOf(number.longValue()) : BigDecimal.valueOf(number.doubleValue());
    }

    /** The node that Jackson's own parser makes of this integer. */
    public static JsonNode integer(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    /** A member of a map that is being walked beside another. Two versions of a map mostly have one order, which spares the lookup. */
    public static @Nullable JsonNode member(JsonNode map, String name, Iterator<Map.Entry<String, JsonNode>> walk) {
        Map.Entry<String, JsonNode> next = walk.hasNext() ? walk.next() : null;
        return next != null && next.getKey().equals(name) ? next.getValue() : map.get(name);
    }

    /** What kind of value this is, for a message that must not show the value itself. */
    public static String describe(JsonNode value) {
        return switch (value.getNodeType()) {
            case NUMBER -> "a number";
            case STRING -> "a string";
            case BOOLEAN -> "a boolean";
            case ARRAY -> "a list";
            case OBJECT -> "a map";
            case NULL -> "null";
            case MISSING -> "nothing";
            case BINARY, POJO -> "a value that is not JSON";
        };
    }

    /** The names of a map's members, in {@link #TEXT_ORDER}. */
    public static List<String> sortedNames(JsonNode map) {
        List<String> names = new ArrayList<>(map.size());
        map.fieldNames().forEachRemaining(names::add);
        names.sort(TEXT_ORDER);
        return names;
    }

    /** An empty map with room for that many members. Jackson's own has room for twelve, and most need far less. */
    public static ObjectNode mapFor(int members) {
        return new ObjectNode(JsonNodeFactory.instance, new LinkedHashMap<>(members + (members + 2) / 3));
    }

    /** A new map that holds the very same member values. */
    public static ObjectNode shallowCopy(JsonNode map) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        return map instanceof ObjectNode members ? copy.setAll(members) : copy;
    }

    /** The object less these members of its metadata, sharing all the rest. */
    public static ObjectNode withoutMetadata(JsonNode object, String... names) {
        ObjectNode rest = shallowCopy(object);
        if (object.get("metadata") instanceof ObjectNode metadata) {
            rest.set("metadata", shallowCopy(metadata).without(Arrays.asList(names)));
        }
        return rest;
    }

    /** Like Jackson's own, in less memory. */
    public static JsonNode deepCopy(JsonNode value) {
        return deepCopy(value, 0);
    }

    private static JsonNode deepCopy(JsonNode value, int depth) {
        Limits.checkDepth(depth);
        if (value instanceof ObjectNode map) {
            ObjectNode copy = mapFor(map.size());
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                copy.set(member.getKey(), deepCopy(member.getValue(), depth + 1));
            }
            return copy;
        }
        if (value instanceof ArrayNode list) {
            ArrayNode copy = list.arrayNode(list.size());
            for (JsonNode item : list) {
                copy.add(deepCopy(item, depth + 1));
            }
            return copy;
        }
        return value;
    }

    private static boolean equalMembers(ObjectNode left, ObjectNode right) {
        if (left.size() != right.size()) {
            return false;
        }
        Iterator<Map.Entry<String, JsonNode>> others = right.properties().iterator();
        for (Map.Entry<String, JsonNode> member : left.properties()) {
            if (!equal(member.getValue(), member(right, member.getKey(), others))) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalItems(ArrayNode left, ArrayNode right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (int index = 0; index < left.size(); index++) {
            if (!equal(left.get(index), right.get(index))) {
                return false;
            }
        }
        return true;
    }

    private static int compareNumbers(JsonNode left, JsonNode right) {
        // Adding zero turns -0.0 into 0.0.
        return isLong(left) && isLong(right)
                ? Long.compare(left.longValue(), right.longValue())
                : Double.compare(left.doubleValue() + 0.0, right.doubleValue() + 0.0);
    }

    private static int compareText(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int index = 0; index < shared; index++) {
            if (left.charAt(index) != right.charAt(index)) {
                return Integer.compare(left.codePointAt(index), right.codePointAt(index));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    private static <T> int compareInTurn(Iterable<T> left, Iterable<T> right, Comparator<T> itemOrder) {
        Iterator<T> lefts = left.iterator();
        Iterator<T> rights = right.iterator();
        while (lefts.hasNext() && rights.hasNext()) {
            int order = itemOrder.compare(lefts.next(), rights.next());
            if (order != 0) {
                return order;
            }
        }
        return Boolean.compare(lefts.hasNext(), rights.hasNext());
    }

    private static int compareMembers(Map.Entry<String, JsonNode> left, Map.Entry<String, JsonNode> right) {
        return left.getKey().equals(right.getKey())
                ? compare(left.getValue(), right.getValue())
                : compareText(left.getKey(), right.getKey());
    }

    static Iterable<Map.Entry<String, JsonNode>> sortedMembers(JsonNode map) {
        if (map.size() < 2) {
            return map.properties();
        }
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(map.properties());
        members.sort(Map.Entry.comparingByKey(TEXT_ORDER));
        return members;
    }

    private static int rank(JsonNode value) {
        return switch (value.getNodeType()) {
            case NUMBER -> 0;
            case STRING -> 1;
            case BOOLEAN -> 2;
            case ARRAY -> 3;
            case OBJECT -> 4;
            default -> 5;
        };
    }
}
