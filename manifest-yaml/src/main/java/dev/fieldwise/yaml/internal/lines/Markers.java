package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes conflicts as git does.
 *
 * @param size how many characters a marker has
 */
public record Markers(Style style, int size, Sides<String> labels) {
    public static final Markers USUAL = new Markers(Style.MERGE, 7, new Sides<>("base", "ours", "theirs"));

    /** The values of git's {@code merge.conflictStyle}. */
    public enum Style {
        /** Only the lines in which the sides differ. */
        MERGE,
        /** All lines of a conflict, with the base's. */
        DIFF3,
        /** With the base's lines, but without those that both sides start or end with. */
        ZDIFF3
    }

    public Slice write(MergedText merged) {
        List<Slice> text = new ArrayList<>();
        String lineBreak = lineBreakOf(merged);
        for (Sides<Slice> part : merged.parts()) {
            for (Sides<Slice> piece : part.agree() ? List.of(part) : narrowed(part)) {
                text.addAll(piece.agree() ? List.of(piece.ours()) : marked(piece, lineBreak));
            }
        }
        return Slice.join(text);
    }

    /** The line that opens one side's part of a conflict. */
    public String opening(Side side) {
        return switch (side) {
            case OURS -> "<".repeat(size) + " " + labels.ours();
            case BASE -> "|".repeat(size) + " " + labels.base();
            case THEIRS -> "=".repeat(size);
        };
    }

    public String closing() {
        return ">".repeat(size) + " " + labels.theirs();
    }

    private List<Sides<Slice>> narrowed(Sides<Slice> conflict) {
        if (style == Style.DIFF3) {
            return List.of(conflict);
        }
        SlicedLines ours = new SlicedLines(conflict.ours());
        SlicedLines theirs = new SlicedLines(conflict.theirs());
        List<Edit> edits = Diff.asGit(ours, theirs).edits();
        if (style == Style.ZDIFF3) {
            Edit last = edits.get(edits.size() - 1);
            edits = List.of(
                    new Edit(edits.get(0).from(), last.to(), edits.get(0).newFrom(), last.newTo()));
        }
        List<Sides<Slice>> pieces = new ArrayList<>();
        int done = 0;
        for (Edit edit : edits) {
            pieces.add(Sides.all(ours.between(done, edit.from())));
            pieces.add(new Sides<>(
                    conflict.base(),
                    ours.between(edit.from(), edit.to()),
                    theirs.between(edit.newFrom(), edit.newTo())));
            done = edit.to();
        }
        pieces.add(Sides.all(ours.between(done, ours.size())));
        return pieces;
    }

    private List<Slice> marked(Sides<Slice> conflict, String lineBreak) {
        List<Slice> text = new ArrayList<>();
        for (Side side : style == Style.MERGE ? Side.editors() : List.of(Side.OURS, Side.BASE, Side.THEIRS)) {
            Slice lines = conflict.get(side);
            text.add(Slice.of(opening(side) + lineBreak));
            text.add(lines);
            text.add(Slice.of(lines.isEmpty() || lines.endsWith("\n") ? "" : lineBreak));
        }
        text.add(Slice.of(closing() + lineBreak));
        return text;
    }

    /** That of our first line. */
    private static String lineBreakOf(MergedText merged) {
        return merged.parts().stream()
                        .map(Sides::ours)
                        .filter(lines -> !lines.isEmpty())
                        .limit(1)
                        .anyMatch(lines -> lines.between(0, lines.lineEnd(0)).endsWith("\r\n"))
                ? "\r\n"
                : "\n";
    }
}
