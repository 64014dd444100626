package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts what a text has more than once and must not: keys, the identities of items, and those of documents. */
final class Repeats {
    private final Map<String, Integer> certain = new TreeMap<>();
    /** In lists whose identities are only a guess. */
    private final Map<String, Integer> guessed = new TreeMap<>();

    /** Of the items in one document. */
    static Repeats in(JsonNode document, Structure structure) {
        Repeats repeats = new Repeats();
        repeats.walk(document, structure, "");
        return repeats;
    }

    /** Of the documents with these identities. */
    static Repeats among(Stream<String> identities) {
        Repeats repeats = new Repeats();
        Set<String> seen = new HashSet<>();
        identities.filter(identity -> !seen.add(identity)).forEach(identity -> repeats.add(identity, true));
        return repeats;
    }

    void addKeys(List<String> keys) {
        keys.forEach(key -> add("key " + key, true));
    }

    void addAll(Repeats other) {
        other.certain.forEach((what, count) -> certain.merge(what, count, Integer::sum));
        other.guessed.forEach((what, count) -> guessed.merge(what, count, Integer::sum));
    }

    /** Those that surely break a merged text, since its sides do not account for them. */
    List<String> certainlyNew(Sides<Repeats> sides) {
        return beyond(certain, sides.map(side -> side.certain));
    }

    List<String> possiblyNew(Sides<Repeats> sides) {
        return beyond(guessed, sides.map(side -> side.guessed));
    }

    private static List<String> beyond(Map<String, Integer> merged, Sides<Map<String, Integer>> sides) {
        return merged.entrySet().stream()
                .filter(repeat -> {
                    Sides<Integer> counts = sides.map(side -> side.getOrDefault(repeat.getKey(), 0));
                    int sum = counts.ours() + counts.theirs() - counts.base();
                    return repeat.getValue() > Math.max(sum, Math.max(counts.ours(), counts.theirs()));
                })
                .map(repeat -> "a repeated " + repeat.getKey())
                .toList();
    }

    /** A repeat is known by the name of its list, and not by a path, which a rename would change. */
    private void walk(JsonNode value, Structure structure, String name) {
        value.forEachEntry((key, member) -> {
            if (member.isContainerNode()) {
                walk(member, structure.member(key), key);
            }
        });
        Set<String> seen = new HashSet<>();
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            JsonNode item = value.get(index);
            Structure.Listing listing = structure.listing();
            structure
                    .identity(item)
                    .filter(identity -> listing != Structure.Listing.ORDERED && !seen.add(identity))
                    .ifPresent(identity -> add("item " + name + identity, listing == Structure.Listing.KEYED));
            if (item.isContainerNode()) {
                walk(item, structure.item(item), name);
            }
        }
    }

    private void add(String what, boolean isCertain) {
        (isCertain ? certain : guessed).merge(what, 1, Integer::sum);
    }
}
