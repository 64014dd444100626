package dev.fieldwise.manifests.diff.report;

import dev.fieldwise.yaml.internal.lines.Diff;
import dev.fieldwise.yaml.internal.lines.Edit;
import java.util.ArrayList;
import java.util.List;

/** The line diff of a long value. A hunk that follows lines which are not shown says where it is. */
final class Hunks {
    private static final int CONTEXT = 2;

    /** The first hunk of a value with no more lines is easy to find. */
    private static final int SHORT_VALUE = 10;

    /** The lines of a value, and how to tell the place of each. */
    record Side(List<String> lines, List<String> paths) {
        String placeOf(int index) {
            return paths.isEmpty() ? "line " + (index + 1) : paths.get(index);
        }
    }

    private Hunks() {}

    static List<String> between(Side before, Side after) {
        List<String> lines = new ArrayList<>();
        Diff diff = Diff.shortest(before.lines, after.lines);
        int done = 0;
        for (Edit edit : diff.edits()) {
            List<String> unchanged = before.lines.subList(done, edit.from());
            int trailing = lines.isEmpty() ? 0 : CONTEXT;
            if (unchanged.size() > trailing + CONTEXT) {
                addSigned(' ', unchanged.subList(0, trailing), lines);
                if (!lines.isEmpty() || before.lines.size() > SHORT_VALUE) {
                    boolean adds = edit.newTo() > edit.newFrom();
                    lines.add("@@ " + (adds ? after.placeOf(edit.newFrom()) : before.placeOf(edit.from())) + " @@");
                }
                unchanged = unchanged.subList(unchanged.size() - CONTEXT, unchanged.size());
            }
            addSigned(' ', unchanged, lines);
            addSigned('-', before.lines.subList(edit.from(), edit.to()), lines);
            addSigned('+', after.lines.subList(edit.newFrom(), edit.newTo()), lines);
            done = edit.to();
        }
        addSigned(' ', before.lines.subList(done, Math.min(done + CONTEXT, before.lines.size())), lines);
        if (!diff.isExact()) {
            lines.add(
                    "      (too many lines differ to find the fewest: some that are shown as removed and added may be unchanged)");
        }
        return lines;
    }

    private static void addSigned(char sign, List<String> texts, List<String> lines) {
        texts.forEach(text -> lines.add(sign + "     " + text));
    }
}
