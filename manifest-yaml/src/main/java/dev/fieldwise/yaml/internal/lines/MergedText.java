package dev.fieldwise.yaml.internal.lines;

import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.ConflictMarkers.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The outcome of a merge, part by part. A part is a conflict if ours and theirs differ in it. */
public record MergedText(List<Sides<Slice>> parts) {
    /** How far git looks for a NUL. */
    public static final int BINARY_TEST_LENGTH = 8000;

    /** The merge that {@code git merge} makes. A binary file is merged only as a whole. */
    public static MergedText byLines(Sides<Slice> texts) {
        return new MergedText(
                (!texts.clash() || texts.stream().anyMatch(MergedText::isBinary) ? Stream.of(texts) : regions(texts))
                        .map(part -> part.clash() ? part : Sides.all(part.changed()))
                        .toList());
    }

    public static boolean isBinary(Slice file) {
        return file.between(0, Math.min(file.length(), BINARY_TEST_LENGTH)).contains("\0");
    }

    /** The conflicts that lie between three versions of a result, in each of which one side has won them all. */
    public static MergedText between(Sides<List<Slice>> versions) {
        return new MergedText(Regions.cut(versions).stream()
                .flatMap(pieces ->
                        pieces.agree() ? pieces.ours().stream().map(Sides::all) : regions(pieces.map(Slice::join)))
                .toList());
    }

    private static Stream<Sides<Slice>> regions(Sides<Slice> texts) {
        Sides<SlicedLines> lines = texts.map(SlicedLines::new);
        return Regions.of(lines).stream()
                .map(region -> Sides.of(side -> lines.get(side)
                        .between(region.get(side).from(), region.get(side).to())));
    }

    public boolean isClean() {
        return parts.stream().allMatch(Sides::agree);
    }

    /** The text with every conflict settled for one side. */
    public Slice favouring(Side side) {
        return Slice.join(parts.stream()
                .map(part -> part.agree() ? part.ours() : part.get(side))
                .toList());
    }

    /** The text with its conflicts written as git writes them. */
    public Slice marked(ConflictMarkers markers) {
        List<Slice> text = new ArrayList<>();
        String lineBreak = lineBreak();
        for (Sides<Slice> part : parts) {
            for (Sides<Slice> piece : part.agree() ? List.of(part) : narrowed(part, markers.style())) {
                text.addAll(piece.agree() ? List.of(piece.ours()) : marked(piece, markers, lineBreak));
            }
        }
        return Slice.join(text);
    }

    private static List<Sides<Slice>> narrowed(Sides<Slice> conflict, Style style) {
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

    private static List<Slice> marked(Sides<Slice> conflict, ConflictMarkers markers, String lineBreak) {
        Sides<String> openings = new Sides<>(markers.aboveBase(), markers.aboveOurs(), markers.aboveTheirs());
        List<Slice> text = new ArrayList<>();
        for (Side side : markers.style() == Style.MERGE ? Side.editors() : List.of(Side.OURS, Side.BASE, Side.THEIRS)) {
            Slice lines = conflict.get(side);
            text.add(Slice.of(openings.get(side) + lineBreak));
            text.add(lines);
            text.add(Slice.of(lines.isEmpty() || lines.endsWith("\n") ? "" : lineBreak));
        }
        text.add(Slice.of(markers.closing() + lineBreak));
        return text;
    }

    /** That of our first line. */
    private String lineBreak() {
        Slice first = parts.stream()
                .map(Sides::ours)
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(Slice.EMPTY);
        return first.between(0, first.lineEnd(0)).endsWith("\r\n") ? "\r\n" : "\n";
    }
}
