package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.values.CelByteString;
import dev.fieldwise.cel.internal.library.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sets and {@code map} lists, whose items are told apart by their values or their keys. */
final class UnorderedLists {
    private static final int STEPS_PER_ITEM = 8;

    private UnorderedLists() {}

    /** Lists of one length are equal if each item on the right is on the left too. */
    static boolean equal(LazyList left, List<?> right) {
        Map<Object, Integer> positions = positions(left);
        return right.stream().allMatch(item -> {
            Object identity = identity(item, left.shape);
            Integer position = left.shape.seesRepeats() ? positions.remove(identity) : positions.get(identity);
            return position != null && (left.shape.keys().isEmpty() || Equality.equal(left.get(position), item));
        });
    }

    /** The left side keeps its order. An item of the right side replaces the one with its keys, or else is appended. */
    static LazyList merge(LazyList left, List<?> right) {
        Map<Object, Integer> positions = positions(left);
        List<Object> merged = new ArrayList<>(left);
        for (Object item : right) {
            Object identity = identity(item, left.shape);
            Integer position = left.shape.keys().isEmpty() || left.shape.seesRepeats()
                    ? positions.putIfAbsent(identity, merged.size())
                    : positions.get(identity);
            if (position == null) {
                merged.add(item);
            } else {
                merged.set(position, item);
            }
        }
        return new LazyList(left.shape, merged.size(), merged::get, merged::get);
    }

    /** The server goes by the left side as it is written, so the number {@code 1} or a date there matches nothing. */
    private static Map<Object, Integer> positions(LazyList list) {
        Map<Object, Integer> positions = new HashMap<>();
        for (int index = 0; index < list.size(); index++) {
            positions.put(identity(list.rawItems.apply(index), list.shape), index);
        }
        return positions;
    }

    private static Object identity(Object item, CelSchema list) {
        Meter.work(STEPS_PER_ITEM);
        if (!list.keys().isEmpty()) {
            return item instanceof ObjectView object ? keyOf(object.json, list) : List.of();
        }
        if (item instanceof Map || item instanceof List || item instanceof CelByteString) {
            throw new CelInvalidArgumentException("the server cannot compare sets of objects, lists or bytes");
        }
        return item;
    }

    private static String keyOf(JsonNode item, CelSchema list) {
        String key = list.keys().stream().map(name -> item.path(name).asText()).collect(Collectors.joining("\0"));
        Meter.work(key.length() / STEPS_PER_ITEM);
        return key;
    }
}
