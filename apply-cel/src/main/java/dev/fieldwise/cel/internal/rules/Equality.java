package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.UnsignedLong;
import dev.cel.common.internal.ComparisonFunctions;
import dev.fieldwise.cel.internal.library.Meter;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code ==} as Kubernetes has it: the left side says whether the order of a list counts. */
final class Equality {
    private Equality() {}

    static boolean equal(Object left, @Nullable Object right) {
        Meter.work(left instanceof String text ? 1 + text.length() / CostModel.CHARACTERS_PER_STEP : 1);
        if (left instanceof String || left instanceof Boolean) {
            return left.equals(right);
        }
        if (left instanceof Number number) {
            return right instanceof Number other && ComparisonFunctions.numericEquals(number, other);
        }
        if (left instanceof ObjectView object && right instanceof ObjectView other && object.shape != CelSchema.RAW) {
            return equalObjects(object, other);
        }
        if (left instanceof Map<?, ?> map) {
            return right instanceof Map<?, ?> other
                    && map.size() == other.size()
                    && map.entrySet().stream().allMatch(entry -> equal(entry.getValue(), find(other, entry.getKey())));
        }
        if (left instanceof List<?> list) {
            return right instanceof List<?> other && list.size() == other.size() && equalItems(list, other);
        }
        if (left instanceof Optional<?> optional) {
            return right instanceof Optional<?> other
                    && (optional.isEmpty() ? other.isEmpty() : equal(optional.get(), other.orElse(null)));
        }
        if (left instanceof CelSchema.Untyped untyped) {
            return right instanceof CelSchema.Untyped other
                    && untyped.json().equals(Equality::compareLeaves, other.json());
        }
        return left.equals(right);
    }

    private static int compareLeaves(JsonNode left, JsonNode right) {
        Meter.work(1);
        return JsonValues.equal(left, right) ? 0 : 1;
    }

    /** A whole number finds a key of any numeric type. */
    static @Nullable Object find(Map<?, ?> map, Object key) {
        Object found = map.get(key);
        if (found != null || !(key instanceof Number number)) {
            return found;
        }
        return Stream.of(number.longValue(), UnsignedLong.fromLongBits(number.longValue()))
                .filter(same -> equal(same, number) && map.containsKey(same))
                .findFirst()
                .map(map::get)
                .orElse(null);
    }

    private static boolean equalObjects(ObjectView left, ObjectView right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (Map.Entry<String, JsonNode> member : left.json.properties()) {
            if (!equalMembers(left, right, member.getKey())) {
                return false;
            }
        }
        return true;
    }

    /** Of objects of one size, the server passes over a null or unknown field that only the left one has. */
    private static boolean equalMembers(ObjectView left, ObjectView right, String name) {
        if (!right.json.has(name)) {
            Meter.work(1);
            return !left.shape.isMap() && (!left.shape.declares(name) || !left.json.hasNonNull(name));
        }
        Object value = left.read(name);
        return equal(
                value,
                value instanceof CelSchema.Untyped ? new CelSchema.Untyped(right.json.path(name)) : right.read(name));
    }

    private static boolean equalItems(List<?> left, List<?> right) {
        if (left instanceof LazyList list && list.shape.isUnordered()) {
            return UnorderedLists.equal(list, right);
        }
        Iterator<?> others = right.iterator();
        return left.stream().allMatch(item -> equal(item, others.next()));
    }
}
