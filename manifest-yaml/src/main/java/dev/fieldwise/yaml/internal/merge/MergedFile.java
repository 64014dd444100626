package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of merging a file.
 *
 * @param conflicts their places
 * @param warnings what the edits of a clean merge add up to, although neither side has it
 * @param savedLike null if the text is in the bytes of the files themselves
 */
public record MergedFile(
        MergedText text,
        List<String> conflicts,
        List<String> warnings,
        @Nullable Sides<SavedFile> savedLike) {
    private static final String BINARY = "a binary file that both sides changed";

    /** What git would make of any files. */
    public static MergedFile byLines(Sides<Slice> files) {
        MergedText text = MergedText.byLines(files);
        boolean isBinary = files.stream().anyMatch(MergedText::isBinary);
        return new MergedFile(
                text,
                text.isClean() ? List.of() : List.of(isBinary ? BINARY : "lines that both sides changed"),
                List.of(),
                null);
    }

    /** The same with its conflicts and warnings in other words. */
    public MergedFile reworded(UnaryOperator<String> wording) {
        return new MergedFile(
                text,
                conflicts.stream().map(wording).toList(),
                warnings.stream().map(wording).toList(),
                savedLike);
    }

    /** Whether this is git's result, which owes nothing to a schema. */
    public boolean isByLines() {
        return savedLike == null;
    }

    /** Whether the conflict is that of a binary file, which takes no markers. */
    public boolean isUnmarkable() {
        return conflicts.contains(BINARY);
    }

    /** Whether the two have the same text, and the same conflicts. */
    public boolean saysTheSameAs(MergedFile other) {
        return Side.editors().stream().allMatch(side -> favouring(side).equals(other.favouring(side)));
    }

    /** A binary file stays as we have it. */
    public Slice marked(ConflictMarkers markers) {
        if (isUnmarkable()) {
            return favouring(Side.OURS);
        }
        Slice marked = text.marked(markers);
        return saved(marked, !conflicts.isEmpty() && marked.endsWith(markers.closing() + "\n"));
    }

    /** With every conflict settled for one side. */
    public Slice favouring(Side side) {
        return saved(text.favouring(side), false);
    }

    private Slice saved(Slice merged, boolean endsWithMarker) {
        return savedLike == null ? merged : SavedFile.save(merged, endsWithMarker, savedLike);
    }
}
