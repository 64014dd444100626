package dev.fieldwise.manifests.diff.report;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.diff.DiffOutcome;
import dev.fieldwise.manifests.diff.ManifestDiff;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report for a terminal or a log. */
final class TextDiff {
    private static final Map<Character, String> COLOURS =
            Map.of('+', "32", '-', "31", '~', "33", '!', "1;31", '?', "1;33", '@', "36");

    /** Such objects take a line or two, and are easy to miss among the others. */
    private static final Set<DiffOutcome> WORTH_A_COUNT =
            Set.of(DiffOutcome.REFUSED, DiffOutcome.UNKNOWN, DiffOutcome.PRUNED);

    private TextDiff() {}

    static String of(ManifestDiff diff, boolean inColour) {
        BiFunction<@Nullable String, String, String> paint = (colour, line) ->
                (inColour && colour != null ? "\033[" + colour + "m" + Text.inert(line) + "\033[0m" : Text.inert(line))
                        + "\n";
        Stream<String> objects = diff.objects().stream()
                .filter(Remarks::concern)
                .map(object -> ObjectText.of(object, diff.isPreview()))
                .map(object -> paint.apply("1", object.diff().title() + " (" + object.verdict() + ")")
                        + object.lines().stream()
                                .map(line -> paint.apply(COLOURS.get(line.charAt(0)), "  " + line))
                                .collect(joining()));
        String remarks = Stream.concat(
                        diff.findings().stream().filter(Gaps::isGap).map(gap -> "? " + gap),
                        Remarks.notes(diff).stream())
                .map(line -> paint.apply(COLOURS.get(line.charAt(0)), line))
                .collect(joining());
        return Stream.concat(objects, Stream.of(remarks, summary(diff)))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    private static String summary(ManifestDiff diff) {
        Map<DiffOutcome, Long> counts = diff.counts();
        long gaps =
                diff.gaps().stream().filter(gap -> !Gaps.leavesNoResult(gap)).count();
        if (gaps == 0 && diff.needingLaterRelease().isEmpty() && Collections.disjoint(counts.keySet(), WORTH_A_COUNT)) {
            return "";
        }
        return Text.count(diff.objects().size(), "object")
                + counts.entrySet().stream()
                        .map(count -> count.getValue() + " "
                                + (gaps > 0 && count.getKey() == DiffOutcome.UNCHANGED
                                        ? "with no change found"
                                        : count.getKey().words()))
                        .collect(joining(", ", counts.isEmpty() ? "" : ": ", ""))
                + (gaps == 0 ? "" : "; " + gaps + " not checked") + " "
                + Text.releases(List.of(diff.kubernetesVersion())) + "\n";
    }
}
