package dev.fieldwise.cel.internal.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import dev.fieldwise.cel.internal.library.Meter;

/** Sets and {@code map} lists, whose items are told apart by their values or their keys. */
final class UnorderedLists {
    private UnorderedLists() {}

    /** The left side keeps its order. An item of the right side replaces the one with its keys, or else is appended. */
    static ListView merge(ListView left, List<?> right) {
        Map<Object, Object> items = byIdentity(left);
        right.forEach(item -> items.put(identity(item, left.shape), item));
        List<Object> merged = List.copyOf(items.values());
        return new ListView(left.shape, merged.size(), merged::get);
    }

    static Map<Object, Object> byIdentity(ListView list) {
        Map<Object, Object> items = new LinkedHashMap<>();
        list.forEach(item -> items.put(identity(item, list.shape), item));
        return items;
    }

    static Object identity(Object item, Shape list) {
        Meter.work(4);
        if (item instanceof ObjectView object && !list.keys().isEmpty()) {
            return list.keys().stream().map(object.json::path).toList();
        }
        return item;
    }
}
