package dev.fieldwise.cel.internal.rules;

import java.util.List;
import dev.fieldwise.cel.internal.library.Meter;

/** The sum of two lists, which copies neither. The server charges one unit for it, whatever their lengths. */
final class Concatenation extends LazyList {
    /** No object holds so many items, and a function that copies the list must not fill the heap. */
    private static final int LONGEST = 1 << 22;

    private final List<?> left;
    private final List<?> right;
    private final int size;

    Concatenation(List<?> left, List<?> right) {
        this.left = left;
        this.right = right;
        this.size = left.size() + right.size();
        if (size > LONGEST) {
            Meter.work(Integer.MAX_VALUE);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object get(int index) {
        Meter.work(1);
        return index < left.size() ? left.get(index) : right.get(index - left.size());
    }
}
