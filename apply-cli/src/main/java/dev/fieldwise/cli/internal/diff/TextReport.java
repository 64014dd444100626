package dev.fieldwise.cli.internal.diff;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.cli.internal.apply.FailureReport;
import dev.fieldwise.cli.internal.common.Text;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The report for people, on a terminal or in Markdown. */
final class TextReport {
    private static final Map<Character, String> COLOURS = Map.of('+', "32", '-', "31", '~', "33", '!', "1;31");

    private final List<ObjectDiff> diffs;
    private final boolean isPreview;

    TextReport(List<ObjectDiff> diffs, boolean isPreview) {
        this.diffs = diffs.stream().filter(ObjectDiff::isWorthShowing).toList();
        this.isPreview = isPreview;
    }

    String text(boolean inColour) {
        BiFunction<@Nullable String, String, String> paint = (colour, line) ->
                (inColour && colour != null ? "\033[" + colour + "m" + Text.inert(line) + "\033[0m" : Text.inert(line))
                        + "\n";
        return diffs.stream()
                .map(diff -> paint.apply("1", diff.title() + " (" + verdict(diff) + ")")
                        + lines(diff).stream()
                                .map(line -> paint.apply(COLOURS.get(line.charAt(0)), "  " + line))
                                .collect(joining()))
                .collect(joining("\n"));
    }

    String markdown() {
        if (diffs.isEmpty()) {
            return "No differences.\n";
        }
        return diffs.stream()
                .map(diff -> "#### " + Text.code(diff.title()) + " (" + verdict(diff) + ")\n"
                        + (lines(diff).isEmpty() ? "" : "\n" + Text.codeBlock("diff", lines(diff))))
                .collect(joining("\n"));
    }

    private String verdict(ObjectDiff diff) {
        if (!diff.conflicts().isEmpty()) {
            return Text.count(diff.conflicts().size(), "conflict");
        }
        if (diff.whyUnknown().isPresent()) {
            return "not previewed";
        }
        if (isPreview && diff.status().equals("removed")) {
            return "pruned";
        }
        return isPreview && diff.status().equals("added") ? "created" : diff.status();
    }

    private List<String> lines(ObjectDiff diff) {
        List<String> lines = new ArrayList<>();
        diff.whyUnknown().ifPresent(reason -> lines.add("? " + reason));
        Set<FieldPath> contested = new HashSet<>();
        for (Conflict conflict : diff.conflicts()) {
            contested.add(conflict.path());
            lines.add("! conflict: " + conflict.path());
            FailureReport.details(conflict).forEach(line -> lines.add("    " + line));
        }
        for (Change change : diff.changes()) {
            if (change.path().isRoot() && change.type() != Change.Type.MODIFIED) {
                lines.addAll(change.type() == Change.Type.ADDED ? ChangeLines.signed('+', change.after()) : List.of());
            } else if (!contested.contains(change.path())) {
                lines.addAll(ChangeLines.of(change, isPreview ? " (pruned)" : ""));
            }
        }
        diff.notes().forEach(note -> lines.add("note: " + note));
        return lines;
    }
}
