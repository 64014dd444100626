package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The report for a terminal or a log. */
final class TextReport {
    private static final Map<Character, String> COLOURS =
            Map.of('+', "32", '-', "31", '~', "33", '!', "1;31", '?', "1;33", '@', "36");

    /** Such objects take a line or two, and are easy to miss among the others. */
    private static final Set<Outcome> WORTH_A_COUNT = Set.of(Outcome.REFUSED, Outcome.UNKNOWN, Outcome.PRUNED);

    private TextReport() {}

    static String of(List<ObjectDiff> diffs, boolean isPreview, boolean inColour) {
        BiFunction<@Nullable String, String, String> paint = (colour, line) ->
                (inColour && colour != null ? "\033[" + colour + "m" + Text.inert(line) + "\033[0m" : Text.inert(line))
                        + "\n";
        String objects = diffs.stream()
                .filter(ObjectDiff::isWorthShowing)
                .map(diff -> ObjectText.of(diff, isPreview))
                .map(object -> paint.apply("1", object.diff().title() + " (" + object.verdict() + ")")
                        + object.lines().stream()
                                .map(line -> paint.apply(COLOURS.get(line.charAt(0)), "  " + line))
                                .collect(joining()))
                .collect(joining("\n"));
        Map<Outcome, Long> counts = Outcome.count(diffs, isPreview);
        if (Collections.disjoint(counts.keySet(), WORTH_A_COUNT)) {
            return objects;
        }
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().words)
                .collect(joining(", ", objects + "\n" + Text.count(diffs.size(), "object") + ": ", "\n"));
    }
}
