package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How alike two values are. This is all the evidence there is that one was made of the other. */
final class Similarity {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    /** Unrelated things often share these. */
    private static final Pattern COMMONPLACE = Pattern.compile("(?i)|\\d|true|false|null");

    private static final Set<String> TYPE_FIELDS = Set.of(".apiVersion", ".kind");
    private static final double RENAMED = 0.75;

    /** Each scalar, or empty collection, with its path. A path leaves out places in lists. */
    private final List<Leaf> leaves = new ArrayList<>();
    /** Each word at its path, weighted so that every leaf counts once. */
    private final Map<Leaf, Double> words = new HashMap<>();

    /** The leaves without their versions, as in {@code checkout@v4}. */
    private final Set<Leaf> values = new HashSet<>();

    private record Leaf(String path, String text) {}

    Similarity(JsonNode value) {
        collect("", value);
        for (Leaf leaf : leaves) {
            int version = leaf.text.indexOf("@v");
            values.add(version < 0 ? leaf : new Leaf(leaf.path, leaf.text.substring(0, version)));
            List<String> found =
                    WORD.matcher(leaf.text).results().map(MatchResult::group).toList();
            List<String> parts = found.isEmpty() ? List.of(leaf.text.strip()) : found;
            parts.forEach(word -> words.merge(new Leaf(leaf.path, word), 1.0 / parts.size(), Double::sum));
        }
    }

    /** From 0 for nothing in common to 1 for the same. */
    double to(Similarity other) {
        return 2 * sharedWith(other) / (leaves.size() + other.leaves.size());
    }

    /** Whether something with no key may be this one, edited: half of the smaller stayed. */
    boolean isEditedInto(Similarity other) {
        return 2 * sharedWith(other) >= Math.min(leaves.size(), other.leaves.size());
    }

    /** Whether the other only gained values, or only lost some. A value that was replaced may be what told the two apart. */
    boolean growsOrShrinksInto(Similarity other) {
        return values.containsAll(other.values) || other.values.containsAll(values);
    }

    /** Whether each is a map of one and the same field. */
    boolean hasTheOneFieldOf(Similarity other) {
        return leaves.size() == 1
                && other.leaves.size() == 1
                && !leaves.get(0).path.isEmpty()
                && leaves.get(0).path.equals(other.leaves.get(0).path);
    }

    /** Whether this may have been split in two: the other is like it too, and has a whole value of it that the heir lost. */
    boolean isSplitInto(Similarity heir, Similarity other) {
        Set<Leaf> lost = new HashSet<>(leaves);
        heir.leaves.forEach(lost::remove);
        return isEditedInto(other) && other.leaves.stream().anyMatch(lost::contains);
    }

    /**
     * Whether something with another key is surely this one, renamed. Three quarters of the rest must be the same. If the rest is
     * commonplace it must all be the same, in the same place, and under a name that is plainly made of the old one.
     */
    boolean isRenamedTo(Similarity other, Renaming renaming) {
        List<Leaf> gone = without(renaming.changesName() ? renaming.from : null);
        List<Leaf> come = other.without(renaming.changesName() ? renaming.to : null);
        // A key other than the name, such as a port, is a leaf that must differ.
        int compared = Math.max(gone.size(), come.size()) - (renaming.changesName() ? 0 : 1);
        Map<Leaf, Integer> counts = new HashMap<>();
        come.forEach(leaf -> counts.merge(leaf, 1, Integer::sum));
        List<Leaf> shared = gone.stream()
                .filter(leaf -> counts.merge(leaf, -1, Integer::sum) >= 0)
                .toList();
        long telling = shared.stream()
                .filter(leaf -> !COMMONPLACE.matcher(leaf.text).matches())
                .count();
        if (telling == 0) {
            return renaming.isInPlace && shared.size() >= compared && renaming.keepsTheStem();
        }
        return (renaming.isInPlace || telling > 1 || !renaming.changesName()) && shared.size() >= RENAMED * compared;
    }

    /**
     * A change of key.
     *
     * @param from the old name, which is empty for an item with none
     * @param isInPlace whether the new one stands where the old one stood
     */
    record Renaming(String from, String to, boolean isInPlace) {
        boolean changesName() {
            return !from.equals(to);
        }

        /** As from {@code replicas} to {@code replicaCount}. */
        boolean keepsTheStem() {
            return stem(from).contains(stem(to)) || stem(to).contains(stem(from));
        }

        private static String stem(String name) {
            return name.toLowerCase(Locale.ROOT).replaceAll("[-_./]|(?<=.)s$", "");
        }
    }

    /** A name is often repeated, in labels and selectors, and then changes everywhere. */
    private List<Leaf> without(@Nullable String name) {
        return leaves.stream()
                .filter(leaf -> !leaf.text.equals(name) && !TYPE_FIELDS.contains(leaf.path))
                .collect(toCollection(ArrayList::new));
    }

    private double sharedWith(Similarity other) {
        if (words.size() > other.words.size()) {
            return other.sharedWith(this);
        }
        double shared = words.entrySet().stream()
                .mapToDouble(word -> Math.min(word.getValue(), other.words.getOrDefault(word.getKey(), 0.0)))
                .sum();
        // Rounding must not break a tie.
        return Math.rint(shared * 1e6) / 1e6;
    }

    private void collect(String path, JsonNode value) {
        if (value.isEmpty()) {
            leaves.add(new Leaf(path, value.asText()));
        } else if (value.isArray()) {
            value.forEach(item -> collect(path + "[]", item));
        } else {
            value.properties().forEach(member -> collect(path + "." + member.getKey(), member.getValue()));
        }
    }
}
