package dev.fieldwise.yaml.internal.merge;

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

/** Decides which items of three lists are the same item. */
final class Identities {

    private Identities() {}

    /** By their keys, if every item has one to itself. */
    static Optional<Sides<List<String>>> ofItems(Structure list, Sides<List<JsonNode>> items) {
        Sides<List<String>> ids = items.map(side -> side.stream()
                .flatMap(item -> list.identity(item).stream())
                .distinct()
                .toList());
        return Optional.of(ids)
                .filter(found -> found.map(List::size).equals(items.map(List::size)))
                .map(found -> Replacements.undo(found, items));
    }

    /** By the objects that they name, or else by their places.  */
    static Sides<List<String>> ofDocuments(Structure file, Sides<List<Entry>> documents) {
        Sides<List<JsonNode>> values =
                documents.map(side -> side.stream().map(Entry::value).toList());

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
        return Replacements.undo(ids, values);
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
}
