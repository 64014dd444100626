package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.merge.Origins.Known;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Three sequences in which the versions of one element have one id.
 *
 * @param elements each in its side's order
 * @param unsure for each side, the ids under which it may have put something else
 */
record Pairing<T extends Element>(
        Sides<Map<String, T>> elements, Sides<Map<String, Certainty>> unsure, SequenceType sort) {
    /** Of the items in the list at this place. */
    static <T extends Element> Pairing<T> ofItems(Sides<List<T>> lists, Structure list) {
        Function<T, Optional<String>> identity = item -> list.identity(item.value());
        boolean isKeyed = list.listing() != Structure.Listing.UNKEYED
                && lists.stream()
                        .allMatch(items -> items.stream()
                                        .flatMap(identity.andThen(Optional::stream))
                                        .distinct()
                                        .count()
                                == items.size());
        if (isKeyed && list.isOrderFree()) {
            return of(lists, identity, SequenceType.KEYED);
        }
        // Items that lack the keys that they should have are not understood.
        boolean isOrderFree = list.isOrderFree() && list.listing() != Structure.Listing.KEYED;
        return of(
                lists,
                item -> identity.apply(item).or(() -> list.subject(item.value())),
                isOrderFree ? SequenceType.UNORDERED : SequenceType.ORDERED);
    }

    static <T extends Element> Pairing<T> of(
            Sides<List<T>> lists, Function<T, Optional<String>> key, SequenceType sort) {
        Sides<List<Known>> known = withUniqueKeys(lists, key);
        Sides<Origins> origins = known.map(side -> new Origins(known.base(), side, sort));
        Sides<Map<String, Integer>> newKeys = Sides.of(side -> newKeys(known, side, origins.get(side)));
        Pairing<T> pairing =
                new Pairing<>(Sides.of(side -> new LinkedHashMap<>()), Sides.of(side -> new HashMap<>()), sort);
        for (Side side : Side.values()) {
            Map<String, Integer> seen = new HashMap<>();
            for (int index = 0; index < lists.get(side).size(); index++) {
                Known element = known.get(side).get(index);
                int origin = origins.get(side).of(index);
                // What both sides have under one new key is one element, even if one of them got it by renaming.
                boolean isAddedByBoth = sort.isKeyed()
                        && element.key()
                                .map(newKeys.get(side.other())::get)
                                .filter(theirOrigin -> theirOrigin != origin)
                                .isPresent();
                String id = origin < 0 || isAddedByBoth ? newId(element, side, sort, seen) : "#" + origin;
                pairing.elements.get(side).put(id, lists.get(side).get(index));
                Certainty certainty = origins.get(side).certaintyOf(index);
                if (certainty != Certainty.SURE && !isAddedByBoth) {
                    pairing.unsure.get(side).put(id, certainty);
                }
            }
        }
        if (!sort.isKeyed()) {
            Side.editors().forEach(side -> pairing.doubtNewSubjects(side, key));
        }
        return pairing;
    }

    /**
     * A rule that gained a resource must not also get the other side's verb, since neither side granted that pair. Two sides
     * may still add to the same part of it.
     */
    private void doubtNewSubjects(Side side, Function<T, Optional<String>> subject) {
        elements.get(side).forEach((id, edited) -> {
            T old = elements.base().get(id);
            T other = elements.get(side.other()).get(id);
            if (old == null
                    || other == null
                    || !old.value().isObject()
                    || old.value().has("name")
                    || subject.apply(old).equals(subject.apply(edited))) {
                return;
            }
            Set<String> changed = changedMembers(old.value(), edited.value());
            if (changed.size() > 1 || !changed.equals(changedMembers(old.value(), other.value()))) {
                unsure.get(side).putIfAbsent(id, Certainty.LIKELY);
            }
        });
    }

    private static Set<String> changedMembers(JsonNode old, JsonNode edited) {
        Set<String> names = new HashSet<>();
        Stream.of(old, edited).forEach(map -> map.fieldNames().forEachRemaining(names::add));
        names.removeIf(name -> old.path(name).equals(edited.path(name)));
        return names;
    }

    Sides<T> versions(String id, T absent) {
        return elements.map(side -> side.getOrDefault(id, absent));
    }

    boolean isReplaced(String id) {
        return unsure.stream().anyMatch(ids -> ids.containsKey(id));
    }

    boolean isDoubtful(Side side, String id) {
        return unsure.get(side).get(id) == Certainty.DOUBTFUL;
    }

    boolean isEverywhere(String id) {
        return elements.stream().allMatch(side -> side.containsKey(id));
    }

    private static <T extends Element> Sides<List<Known>> withUniqueKeys(
            Sides<List<T>> lists, Function<T, Optional<String>> key) {
        Sides<List<Known>> known = lists.map(side -> side.stream()
                .map(element -> new Known(element, key.apply(element)))
                .toList());
        Set<String> repeated = new HashSet<>();
        known.stream().forEach(side -> {
            Set<String> seen = new HashSet<>();
            side.forEach(each -> each.key().filter(found -> !seen.add(found)).ifPresent(repeated::add));
        });
        return known.map(side -> side.stream()
                .map(each -> new Known(each.element(), each.key().filter(found -> !repeated.contains(found))))
                .toList());
    }

    /** The keys that a side has and the base has not, each with the origin of its element. */
    private static Map<String, Integer> newKeys(Sides<List<Known>> known, Side side, Origins origins) {
        Map<String, Integer> keys = new HashMap<>();
        for (int index = 0; index < known.get(side).size(); index++) {
            int origin = origins.of(index);
            known.get(side).get(index).key().ifPresent(key -> keys.put(key, origin));
        }
        known.base().forEach(old -> old.key().ifPresent(keys::remove));
        return keys;
    }

    /** Without keys the same thing, added in two places, is two things. */
    private static String newId(Known added, Side side, SequenceType sort, Map<String, Integer> seen) {
        String name = !sort.isKeyed()
                ? side.name()
                : added.key().orElseGet(() -> added.element().content().toString());
        return "+" + seen.merge(name, 1, Integer::sum) + name;
    }
}
