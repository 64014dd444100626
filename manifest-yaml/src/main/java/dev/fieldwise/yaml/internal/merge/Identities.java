package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which items of three lists are the same item. */
final class Identities {
    /** Looking for renamed items compares each that went with each that came. */
    private static final int MOST_COMPARISONS = 250_000;

    private Identities() {}

    /** By their keys, if every item has one to itself. */
    static Optional<Sides<List<String>>> ofItems(Structure list, Sides<List<JsonNode>> items) {
        Sides<List<String>> ids = items.map(side -> side.stream()
                .flatMap(item -> list.identity(item).stream())
                .distinct()
                .toList());
        if (!ids.map(List::size).equals(items.map(List::size))) {
            return Optional.empty();
        }
        // An item whose key both sides changed is one item in conflict, and not two new ones.
        Map<String, String> ours = renames(ids, items, Side.OURS);
        Map<String, String> theirs = renames(ids, items, Side.THEIRS);
        ours.keySet().retainAll(theirs.keySet());
        theirs.keySet().retainAll(ours.keySet());
        return Optional.of(undoing(ids, ours, theirs));
    }

    /** By the objects that they name, or else by their places. An object may also get a new name. */
    static Sides<List<String>> ofDocuments(Structure file, Sides<List<Entry>> documents) {
        Sides<List<JsonNode>> values =
                documents.map(side -> side.stream().map(Entry::value).toList());
        if (isOneObject(values)) {
            return documents.map(side -> numbered(side.stream()
                    .map(document -> document.value().isNull() ? "empty" : "object")
                    .toList()));
        }
        Set<String> repeated = new HashSet<>();
        for (List<JsonNode> side : List.of(values.base(), values.ours(), values.theirs())) {
            Set<String> seen = new HashSet<>();
            side.forEach(
                    value -> file.identity(value).filter(id -> !seen.add(id)).ifPresent(repeated::add));
        }
        Function<Entry, Optional<String>> name =
                document -> file.identity(document.value()).filter(id -> !repeated.contains(id));
        Sides<Iterator<String>> places = byPlace(documents.map(side -> side.stream()
                        .filter(document -> name.apply(document).isEmpty())
                        .map(document -> document.value().isNull()
                                ? document.text()
                                : document.value().toString())
                        .toList()))
                .map(List::iterator);
        BiFunction<List<Entry>, Iterator<String>, List<String>> named = (side, unnamed) -> side.stream()
                .map(document -> name.apply(document).orElseGet(unnamed::next))
                .toList();
        Sides<List<String>> ids = new Sides<>(
                named.apply(documents.base(), places.base()),
                named.apply(documents.ours(), places.ours()),
                named.apply(documents.theirs(), places.theirs()));
        return undoing(ids, renames(ids, values, Side.OURS), renames(ids, values, Side.THEIRS));
    }

    /** By where a diff of their contents puts them. */
    static Sides<List<String>> byPlace(Sides<List<String>> contents) {
        return contents.map(side -> {
            List<String> ids = new ArrayList<>();
            for (AbstractDelta<String> run : Lines.align(contents.base(), side)) {
                int start = run.getSource().getPosition();
                if (run.getSource().size() == run.getTarget().size()) {
                    IntStream.range(start, start + run.getSource().size()).forEach(index -> ids.add("#" + index));
                } else {
                    run.getTarget().getLines().forEach(content -> ids.add("+" + content));
                }
            }
            return numbered(ids);
        });
    }

    /** Tells repeated texts apart by how often each has come. */
    static List<String> numbered(List<String> texts) {
        Map<String, Integer> seen = new HashMap<>();
        return texts.stream()
                .map(text -> seen.merge(text, 1, Integer::sum) + ":" + text)
                .toList();
    }

    private static boolean isOneObject(Sides<List<JsonNode>> values) {
        Sides<List<String>> kinds = values.map(side -> side.stream()
                .filter(value -> !value.isNull())
                .map(value -> value.path("kind").asText())
                .toList());
        // Two sides that each add an object to an empty file may well mean two objects.
        List<String> before = kinds.base().isEmpty() ? List.of("") : kinds.base();
        return before.size() == 1
                && kinds.ours().equals(before)
                && kinds.theirs().equals(before);
    }

    /** The new identity of each item that a side replaced by one that differs in a single member. */
    private static Map<String, String> renames(Sides<List<String>> ids, Sides<List<JsonNode>> items, Side side) {
        Map<String, JsonNode> gone = onlyIn(ids.base(), items.base(), ids.get(side));
        Map<String, JsonNode> come = onlyIn(ids.get(side), items.get(side), ids.base());
        // What both sides have under the new identity is matched already.
        come.keySet().removeAll(new HashSet<>(ids.get(side == Side.OURS ? Side.THEIRS : Side.OURS)));
        Map<String, String> renames = new HashMap<>();
        if ((long) gone.size() * come.size() <= MOST_COMPARISONS) {
            gone.forEach((id, item) -> {
                List<String> heirs = lookalikes(item, come);
                if (heirs.size() == 1
                        && lookalikes(requireNonNull(come.get(heirs.get(0))), gone)
                                        .size()
                                == 1) {
                    renames.put(id, heirs.get(0));
                }
            });
        }
        return renames;
    }

    private static Map<String, JsonNode> onlyIn(List<String> ids, List<JsonNode> items, List<String> others) {
        Map<String, JsonNode> only = new HashMap<>();
        IntStream.range(0, ids.size()).forEach(index -> only.put(ids.get(index), items.get(index)));
        others.forEach(only::remove);
        return only;
    }

    private static List<String> lookalikes(JsonNode item, Map<String, JsonNode> candidates) {
        return candidates.entrySet().stream()
                .filter(candidate -> differInOneMember(item, candidate.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean differInOneMember(JsonNode left, JsonNode right) {
        return Stream.concat(left.propertyStream(), right.propertyStream())
                        .map(Map.Entry::getKey)
                        .distinct()
                        .filter(name -> !left.path(name).equals(right.path(name)))
                        .count()
                == 1;
    }

    private static Sides<List<String>> undoing(
            Sides<List<String>> ids, Map<String, String> ourRenames, Map<String, String> theirRenames) {
        return new Sides<>(ids.base(), undoing(ids.ours(), ourRenames), undoing(ids.theirs(), theirRenames));
    }

    private static List<String> undoing(List<String> ids, Map<String, String> renames) {
        Map<String, String> formerly = new HashMap<>();
        renames.forEach((before, after) -> formerly.put(after, before));
        return ids.stream().map(id -> formerly.getOrDefault(id, id)).toList();
    }
}
