package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.CelValue;
import dev.fieldwise.cel.internal.library.Meter;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list of the object under test, or a sum of lists. dev.cel reads all of any other list whenever it passes one on, but
 * leaves a {@code CelValue} alone. That is a class, so this cannot extend {@code AbstractList}.
 */
@SuppressWarnings("Immutable") // No one changes an object while its rules run.
final class LazyList extends CelValue implements List<Object>, RandomAccess {
    /** No object holds so many items, and a function that copies a sum must not fill the heap. */
    private static final int LONGEST = 1 << 22;

    /** It says whether order counts. */
    final CelSchema shape;

    /** The items as they are written, such as the text of a timestamp. */
    final IntFunction<Object> rawItems;

    private final int size;
    private final IntFunction<Object> items;

    LazyList(CelSchema shape, int size, IntFunction<Object> items, IntFunction<Object> rawItems) {
        this.shape = shape;
        this.size = size;
        this.items = items;
        this.rawItems = rawItems;
    }

    static LazyList of(JsonNode array, CelSchema shape) {
        return new LazyList(
                shape,
                array.size(),
                index -> shape.element().read(array.get(index)),
                index -> CelSchema.RAW.read(array.get(index)));
    }

    /** It copies neither. The server charges one unit for it, whatever their lengths. */
    static LazyList sum(List<?> left, List<?> right) {
        int size = left.size() + right.size();
        if (size > LONGEST) {
            Meter.work(Integer.MAX_VALUE);
        }
        IntFunction<Object> items = index -> {
            Meter.work(1);
            return index < left.size() ? left.get(index) : right.get(index - left.size());
        };
        return new LazyList(CelSchema.RAW, size, items, items);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object get(int index) {
        return items.apply(Objects.checkIndex(index, size));
    }

    private List<Object> plain() {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return LazyList.this.get(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public Object value() {
        return this;
    }

    @Override
    public boolean isZeroValue() {
        return isEmpty();
    }

    @Override
    public CelType celType() {
        return ListType.create(SimpleType.DYN);
    }

    @Override
    public String toString() {
        return "list";
    }

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return plain().equals(other);
    }

    @Override
    public int hashCode() {
        return plain().hashCode();
    }

    @Override
    public boolean contains(Object item) {
        return plain().contains(item);
    }

    @Override
    public boolean containsAll(Collection<?> items) {
        return plain().containsAll(items);
    }

    @Override
    public int indexOf(Object item) {
        return plain().indexOf(item);
    }

    @Override
    public int lastIndexOf(Object item) {
        return plain().lastIndexOf(item);
    }

    @Override
    public Iterator<Object> iterator() {
        return plain().iterator();
    }

    @Override
    public ListIterator<Object> listIterator() {
        return plain().listIterator();
    }

    @Override
    public ListIterator<Object> listIterator(int index) {
        return plain().listIterator(index);
    }

    @Override
    public List<Object> subList(int from, int to) {
        return plain().subList(from, to);
    }

    @Override
    public Object[] toArray() {
        return plain().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return plain().toArray(array);
    }

    @Override
    public boolean add(Object item) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void add(int index, Object item) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(Collection<?> items) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(int index, Collection<?> items) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Object set(int index, Object item) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean remove(Object item) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Object remove(int index) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean removeAll(Collection<?> items) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean retainAll(Collection<?> items) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void clear() {
        throw new UnsupportedOperationException();
    }
}
