package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list of the object under test, or a sum that begins with one. Its shape says whether order counts. */
final class ListView extends LazyList {
    final Shape shape;
    private final int size;
    private final IntFunction<Object> items;

    ListView(Shape shape, int size, IntFunction<Object> items) {
        this.shape = shape;
        this.size = size;
        this.items = items;
    }

    static ListView of(JsonNode array, Shape shape) {
        return new ListView(shape, array.size(), index -> shape.element().read(array.get(index)));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object get(int index) {
        return items.apply(Objects.checkIndex(index, size));
    }
}
