package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list of the object under test, or a sum that begins with one. Its shape says whether order counts. */
@SuppressWarnings("Immutable") // No one changes an object while its rules run.
final class ListView extends LazyList {
    final CelSchema shape;
    private final int size;
    private final IntFunction<Object> items;
    private final IntFunction<Object> rawItems;

    private ListView(CelSchema shape, int size, IntFunction<Object> items, IntFunction<Object> rawItems) {
        this.shape = shape;
        this.size = size;
        this.items = items;
        this.rawItems = rawItems;
    }

    static ListView of(JsonNode array, CelSchema shape) {
        return new ListView(
                shape,
                array.size(),
                index -> shape.element().read(array.get(index)),
                index -> CelSchema.RAW.read(array.get(index)));
    }

    static ListView of(List<Object> items, CelSchema shape) {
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
