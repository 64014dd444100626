package dev.fieldwise.yaml.internal.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lines up three sequences whose elements each have an identity of their own. */
final class Interleaving {
    private Interleaving() {}

    /** Whether the sides put what they both kept into two different new orders. */
    static boolean ordersClash(Sides<List<String>> ids) {
        return keptOrders(ids).disagree();
    }

    /**
     * Each element that a side has, as all three have it, in the merged order. That is the order of the side that changed
     * it. What only one side has comes after all that precedes it there, and ours comes first.
     *
     * @param absent stands in where a sequence lacks the element
     * @param tieBreaker the side whose order holds if both changed it
     */
    static <T> List<Sides<T>> lineUp(Sides<List<T>> elements, Sides<List<String>> ids, T absent, Side tieBreaker) {
        Map<String, T> base = byId(ids.base(), elements.base());
        Map<String, T> ours = byId(ids.ours(), elements.ours());
        Map<String, T> theirs = byId(ids.theirs(), elements.theirs());
        return order(ids, tieBreaker).stream()
                .map(id -> new Sides<>(base, ours, theirs).map(side -> side.getOrDefault(id, absent)))
                .toList();
    }

    private static List<String> order(Sides<List<String>> ids, Side tieBreaker) {
        Set<String> shared = shared(ids);
        Sides<List<String>> kept = keptOrders(ids);
        Map<String, Integer> slots = new HashMap<>();
        List<List<String>> runs = new ArrayList<>(List.of(new ArrayList<>()));
        for (String id : ids.get(kept.disagree() ? tieBreaker : kept.changer())) {
            if (shared.contains(id)) {
                slots.put(id, runs.size());
                runs.add(new ArrayList<>(List.of(id)));
            }
        }
        for (Side side : Side.values()) {
            int latest = 0;
            for (String id : ids.get(side)) {
                latest = Math.max(latest, slots.getOrDefault(id, 0));
                if (!shared.contains(id)) {
                    runs.get(latest).add(id);
                }
            }
        }
        return runs.stream().flatMap(List::stream).toList();
    }

    private static Sides<List<String>> keptOrders(Sides<List<String>> ids) {
        Set<String> kept = shared(ids);
        kept.retainAll(new HashSet<>(ids.base()));
        return ids.map(side -> side.stream().filter(kept::contains).toList());
    }

    private static Set<String> shared(Sides<List<String>> ids) {
        Set<String> shared = new HashSet<>(ids.ours());
        shared.retainAll(new HashSet<>(ids.theirs()));
        return shared;
    }

    static <T> Map<String, T> byId(List<String> ids, List<T> elements) {
        Map<String, T> byId = new HashMap<>();
        for (int index = 0; index < ids.size(); index++) {
            byId.put(ids.get(index), elements.get(index));
        }
        return byId;
    }
}
