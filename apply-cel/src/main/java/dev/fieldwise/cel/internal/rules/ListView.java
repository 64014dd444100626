package dev.fieldwise.cel.internal.rules;

import java.util.List;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list of the object under test, or a sum that begins with one. Its shape says whether order counts. */
final class ListView extends LazyList {
    final Shape shape;
    private final int size;
    private final IntFunction<Object> items;
    private final IntFunction<Object> rawItems;

    private ListView(Shape shape, int size, IntFunction<Object> items, IntFunction<Object> rawItems) {
        this.shape = shape;
        this.size = size;
        this.items = items;
        this.rawItems = rawItems;
    }

    static ListView of(JsonNode array, Shape shape) {
        return new ListView(
                shape,
                array.size(),
                index -> shape.element().read(array.get(index)),
                index -> Shape.RAW.read(array.get(index)));
    }

    static ListView of(List<Object> items, Shape shape) {
        return new ListView(shape, items.size(), items::get, items::get);
    }

    /** An item as it is written, such as the text of a timestamp. */
    Object raw(int index) {
        return rawItems.apply(index);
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
