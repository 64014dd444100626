package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Diff;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A comment travels with the entry below it. If a side gives it to an entry at another level, or turns the line below it into an
 * entry, the comment arrives with that as well, although it may be there already, or the other side may have removed it.
 */
final class SurplusComments {
    private SurplusComments() {}

    /** The merged text without the comment lines that it has more often than the sides' edits add up to. */
    static String drop(String merged, Sides<String> texts) {
        Sides<Map<String, Integer>> counts = texts.map(SurplusComments::count);
        Map<String, Integer> surplus = count(merged);
        surplus.replaceAll((comment, count) -> count - most(counts.map(side -> side.getOrDefault(comment, 0))));
        surplus.values().removeIf(count -> count <= 0);
        return surplus.isEmpty()
                ? merged
                : dropWhereNew(dropWhereNew(merged, texts.ours(), surplus), texts.theirs(), surplus);
    }

    /** Two sides that each remove a copy may mean the same one. */
    private static int most(Sides<Integer> counts) {
        int ours = counts.ours() - counts.base();
        int theirs = counts.theirs() - counts.base();
        return counts.base() + (ours < 0 && theirs < 0 ? Math.min(ours, theirs) : ours + theirs);
    }

    private static String dropWhereNew(String merged, String side, Map<String, Integer> surplus) {
        StringBuilder text = new StringBuilder();
        List<String> lines = Lines.of(merged);
        int[] origins = Diff.asGit(Lines.of(side), lines).origins(lines.size());
        for (int index = 0; index < origins.length; index++) {
            String line = lines.get(index);
            if (origins[index] < 0 && surplus.getOrDefault(line.strip(), 0) > 0) {
                surplus.merge(line.strip(), -1, Integer::sum);
            } else {
                text.append(line);
            }
        }
        return text.toString();
    }

    private static Map<String, Integer> count(String text) {
        Map<String, Integer> counts = new HashMap<>();
        text.lines()
                .map(String::strip)
                .filter(line -> line.startsWith("#"))
                .forEach(line -> counts.merge(line, 1, Integer::sum));
        return counts;
    }
}
