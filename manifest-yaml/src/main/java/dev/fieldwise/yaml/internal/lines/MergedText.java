package dev.fieldwise.yaml.internal.lines;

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
}
