package dev.fieldwise.manifests.diff.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.diff.ObjectDiff;
import dev.fieldwise.manifests.diff.OwnershipChange;
import dev.fieldwise.manifests.internal.compare.Gaps;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.model.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A section at the top of the Markdown, with a line for each thing that a reviewer must not miss. */
final class AlertSection implements SizeBudget.Part {
    private static final int LONGEST_SPAN = 600;

    /** A gap may name every kind of a cluster. */
    private static final int LONGEST_GAP = 6_000;

    private final String heading;
    private final String noun;
    private final List<Line> lines = new ArrayList<>();

    /** @param turn how many lines its object has before it */
    private record Line(int place, int turn, String text) {}

    private AlertSection(
            String heading, String noun, List<ObjectDiff> diffs, Function<ObjectDiff, Stream<String>> alerts) {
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

    /** A gap that reads alike for many objects takes one line. Each object's own part names it again. */
    private AlertSection(List<Finding> gaps) {
        this.heading = "### Not checked";
        this.noun = "gap";
        gaps.stream()
                .map(gap -> gap.object() == null ? gap.toString() : Remarks.under(gap))
                .distinct()
                .forEach(gap -> lines.add(
                        new Line(lines.size(), 0, "- " + Text.code(SizeBudget.clipped(gap, LONGEST_GAP)) + "\n")));
    }

    /** What stops the apply. */
    static List<AlertSection> failures(List<ObjectDiff> diffs) {
        return List.of(
                new AlertSection(
                        "### Conflicts",
                        "conflict",
                        diffs,
                        diff -> diff.conflicts().stream().map(AlertSection::describe)),
                new AlertSection(
                        "### Refusals",
                        "refusal",
                        diffs,
                        diff -> diff.refusals().stream().map(Remarks::under).map(AlertSection::code)));
    }

    /** What the changes do not show. */
    static List<AlertSection> warnings(List<ObjectDiff> diffs, List<Finding> gaps) {
        return List.of(
                new AlertSection(
                        "### Not previewed",
                        "object",
                        diffs,
                        diff -> diff.whyUnknown().stream().map(Remarks::under).map(AlertSection::code)),
                new AlertSection(
                        "### Would not come up",
                        "warning",
                        diffs,
                        diff -> diff.findings().stream()
                                .filter(Gaps::foretellsRefusal)
                                .map(Remarks::under)
                                .map(AlertSection::code)),
                new AlertSection(gaps),
                new AlertSection(
                        "### Needs a later release",
                        "field",
                        diffs,
                        diff -> diff.findings().stream()
                                .filter(finding -> finding.code() == Code.LATER_RELEASE)
                                .map(Remarks::under)
                                .map(AlertSection::code)),
                new AlertSection(
                        "### Deleted by `kubectl apply --server-side`\n\nA client-side apply wrote these, and the config lacks them.",
                        "field",
                        diffs,
                        diff -> diff.deletedByKubectl().stream().map(AlertSection::code)));
    }

    /** The size with every line. */
    @Override
    public int most() {
        return SizeBudget.size(first(lines.size()));
    }

    /** The smallest size, which is with no line but the count unless all lines are shorter than that. */
    @Override
    public int least() {
        return Math.min(most(), SizeBudget.size(first(0)));
    }

    @Override
    public String within(int room) {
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
                + (owner == null
                        ? ", changed since the last apply"
                        : ", owned by " + code(OwnershipChange.name(owner)));
    }

    private static String code(Object text) {
        return Text.code(SizeBudget.clipped(text.toString(), LONGEST_SPAN));
    }
}
