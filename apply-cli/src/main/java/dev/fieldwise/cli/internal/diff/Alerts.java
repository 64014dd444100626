package dev.fieldwise.cli.internal.diff;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.Owner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A section at the top of the Markdown, with a line for each thing that a reviewer must not miss. */
final class Alerts {
    private static final int LONGEST_SPAN = 600;

    private final String heading;
    private final String noun;
    private final List<Line> lines = new ArrayList<>();

    /** @param turn how many lines its object has before it */
    private record Line(int place, int turn, String text) {}

    private Alerts(String heading, String noun, List<ObjectDiff> diffs, Function<ObjectDiff, Stream<String>> alerts) {
        this.heading = heading;
        this.noun = noun;
        for (ObjectDiff diff : diffs) {
            int first = lines.size();
            alerts.apply(diff)
                    .forEach(alert -> lines.add(new Line(
                            lines.size(), lines.size() - first, "- " + code(diff.title()) + ": " + alert + "\n")));
        }
        // Objects take turns, so that one with a thousand conflicts does not crowd out the rest.
        lines.sort(comparing(Line::turn));
    }

    /** What stops the apply. */
    static List<Alerts> failures(List<ObjectDiff> diffs) {
        return List.of(
                new Alerts(
                        "### Conflicts",
                        "conflict",
                        diffs,
                        diff -> diff.conflicts().stream().map(Alerts::describe)),
                new Alerts(
                        "### Refusals",
                        "refusal",
                        diffs,
                        diff -> diff.doubts().refusals().stream().map(Alerts::code)));
    }

    /** What the changes do not show. */
    static List<Alerts> warnings(List<ObjectDiff> diffs) {
        return List.of(
                new Alerts(
                        "### Not previewed",
                        "object",
                        diffs,
                        diff -> diff.doubts().whyUnknown().stream().map(Alerts::code)),
                new Alerts(
                        "### Deleted by `kubectl apply --server-side`\n\nA client-side apply wrote these, and the config lacks them.",
                        "field",
                        diffs,
                        diff -> diff.doubts().deletedByKubectl().stream().map(Alerts::code)));
    }

    /** The size with every line. */
    int most() {
        return SizeBudget.size(first(lines.size()));
    }

    /** The smallest size, which is with no line but the count unless all lines are shorter than that. */
    int least() {
        return Math.min(most(), SizeBudget.size(first(0)));
    }

    String within(int room) {
        return first(SizeBudget.most(lines.size(), count -> SizeBudget.size(first(count)) <= room));
    }

    private String first(int count) {
        if (lines.isEmpty()) {
            return "";
        }
        return "\n" + heading + "\n\n"
                + lines.stream()
                        .limit(count)
                        .sorted(comparing(Line::place))
                        .map(Line::text)
                        .collect(joining())
                + (count == lines.size()
                        ? ""
                        : "- **" + Text.count(lines.size() - count, "more " + noun) + "** left out\n");
    }

    private static String describe(Conflict conflict) {
        Owner owner = conflict.owner();
        return code(conflict.path())
                + (owner == null ? ", changed since the last apply" : ", owned by " + code(Handover.name(owner)));
    }

    private static String code(Object text) {
        return Text.code(SizeBudget.clipped(text.toString(), LONGEST_SPAN));
    }
}
