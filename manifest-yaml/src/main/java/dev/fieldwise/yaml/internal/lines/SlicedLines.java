package dev.fieldwise.yaml.internal.lines;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/** The lines of a text, each with its break, at four bytes of memory a line. */
public final class SlicedLines extends AbstractList<Slice> implements RandomAccess {
    private final Slice text;
    private final int[] starts;

    public SlicedLines(Slice text) {
        IntStream.Builder found = IntStream.builder();
        for (int start = 0; start < text.length(); start = text.lineEnd(start)) {
            found.add(start);
        }
        this.text = text;
        this.starts = found.add(text.length()).build().toArray();
    }

    @Override
    public int size() {
        return starts.length - 1;
    }

    @Override
    public Slice get(int index) {
        return between(index, index + 1);
    }

    public Slice between(int from, int to) {
        return text.between(starts[from], starts[to]);
    }
}
