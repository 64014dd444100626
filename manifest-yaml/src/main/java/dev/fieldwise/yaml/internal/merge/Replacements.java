package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds the new item that a side may have made of an old one by changing its key. That is a guess, so it never carries an edit
 * over: if the other side touched the old item, the two meet as one conflict, and not as two items.
 */
final class Replacements {
    /** Each item that went is compared with each that came. */
    private static final int MOST_COMPARISONS = 250_000;

    private static final Set<String> TYPE_FIELDS = Set.of("apiVersion", "kind", "namespace");

    private Replacements() {}

    /** The identities, with each such new item under that of the old one. */
    static Sides<List<String>> undo(Sides<List<String>> ids, Sides<List<JsonNode>> values) {
        Map<String, JsonNode> base = Interleaving.byId(ids.base(), values.base());
        Map<String, JsonNode> ours = Interleaving.byId(ids.ours(), values.ours());
        Map<String, JsonNode> theirs = Interleaving.byId(ids.theirs(), values.theirs());
        Map<String, String> ourOrigins = origins(base, ours, theirs);
        Map<String, String> theirOrigins = origins(base, theirs, ours);
        // What both sides have under one new identity must stay matched.
        Map<String, String> agreed = new HashMap<>(ourOrigins);
        agreed.entrySet().retainAll(theirOrigins.entrySet());
        ourOrigins.keySet().removeIf(id -> theirs.containsKey(id) && !agreed.containsKey(id));
        theirOrigins.keySet().removeIf(id -> ours.containsKey(id) && !agreed.containsKey(id));
        return new Sides<>(
                ids.base(),
                ids.ours().stream().map(id -> ourOrigins.getOrDefault(id, id)).toList(),
                ids.theirs().stream()
                        .map(id -> theirOrigins.getOrDefault(id, id))
                        .toList());
    }

    private static Map<String, String> origins(
            Map<String, JsonNode> base, Map<String, JsonNode> side, Map<String, JsonNode> other) {
        Map<String, JsonNode> gone = new HashMap<>(base);
        gone.keySet().removeAll(side.keySet());
        Map<String, JsonNode> come = new HashMap<>(side);
        come.keySet().removeAll(base.keySet());
        Map<String, String> origins = new HashMap<>();
        if ((long) gone.size() * come.size() <= MOST_COMPARISONS) {
            gone.forEach((id, item) -> {
                if (!item.equals(other.get(id))) {
                    closest(item, come)
                            .filter(heir -> closest(requireNonNull(come.get(heir)), gone)
                                    .equals(Optional.of(id)))
                            .ifPresent(heir -> origins.put(heir, id));
                }
            });
        }
        return origins;
    }

    /** The one candidate that is more like the item than any other is. */
    private static Optional<String> closest(JsonNode item, Map<String, JsonNode> candidates) {
        SortedMap<Integer, List<String>> byLikeness = new TreeMap<>(Map.of(0, new ArrayList<>(List.of("", ""))));
        candidates.forEach((id, candidate) -> byLikeness
                .computeIfAbsent(likeness(item, candidate), unused -> new ArrayList<>())
                .add(id));
        return Optional.ofNullable(byLikeness.get(byLikeness.lastKey()))
                .filter(best -> best.size() == 1)
                .map(best -> best.get(0));
    }

    /** Items that consist of nothing but their key are alike too. */
    private static int likeness(JsonNode left, JsonNode right) {
        if (!left.isObject() || !right.isObject() || !left.path("kind").equals(right.path("kind"))) {
            return 0;
        }
        return left.size() == 1 && right.size() == 1 ? 1 : sharedScalars(left, right);
    }

    private static int sharedScalars(JsonNode left, JsonNode right) {
        if (left.isArray()) {
            return IntStream.range(0, left.size())
                    .map(index -> sharedScalars(left.path(index), right.path(index)))
                    .sum();
        }
        return left.isObject()
                ? left.propertyStream()
                        .filter(member -> !TYPE_FIELDS.contains(member.getKey()))
                        .mapToInt(member -> sharedScalars(member.getValue(), right.path(member.getKey())))
                        .sum()
                : left.equals(right) ? 1 : 0;
    }
}
