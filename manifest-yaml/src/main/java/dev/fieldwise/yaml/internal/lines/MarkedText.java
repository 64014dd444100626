package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads a text that has conflict markers, of any size and style, and one within another too. */
public final class MarkedText {
    /** Two are YAML's merge key. git makes those of a virtual ancestor two longer than they are set to be. */
    private static final int SHORTEST_MARKER = 3;

    private MarkedText() {}

    /** A conflict that has begun, and the side whose lines come now. */
    private record Open(int size, Side side) {}

    /** The text with every conflict settled for one side. It is the same text if it has none, or one that does not end. */
    public static Slice favouring(Side side, Slice text) {
        if (!text.contains("<".repeat(SHORTEST_MARKER))) {
            return text;
        }
        List<Slice> kept = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        for (Slice line : new SlicedLines(text)) {
            int size = markerSize(line);
            boolean goesOn = !open.isEmpty() && size == open.getFirst().size;
            if (size >= SHORTEST_MARKER && line.at(0) == '<') {
                open.push(new Open(size, Side.OURS));
            } else if (goesOn && line.at(0) == '>') {
                open.pop();
            } else if (goesOn) {
                open.pop();
                open.push(new Open(size, line.at(0) == '|' ? Side.BASE : Side.THEIRS));
            } else if (open.stream().allMatch(conflict -> conflict.side == side)) {
                kept.add(line);
            }
        }
        return open.isEmpty() ? Slice.join(kept) : text;
    }

    private static int markerSize(Slice line) {
        int size = 0;
        while (size < line.length() && line.at(size) == line.at(0)) {
            size++;
        }
        boolean endsThere = size == line.length() || Character.isWhitespace(line.at(size));
        return endsThere && "<|=>".indexOf(line.at(0)) >= 0 ? size : 0;
    }
}
