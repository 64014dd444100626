package dev.fieldwise.cel.internal.rules;

import java.util.Iterator;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object or a map of the object under test. In an object, keys are escaped and a null field is not set. */
final class ObjectView extends LazyMap {
    final JsonNode json;
    final Shape shape;

    ObjectView(JsonNode json, Shape shape) {
        this.json = json;
        this.shape = shape;
    }

    @Override
    public int size() {
        return json.size();
    }

    @Override
    public @Nullable Object get(Object key) {
        if (shape.sort() == Shape.Sort.MAP) {
            JsonNode value = key instanceof String name ? json.get(name) : null;
            return value == null ? null : shape.element().read(value);
        }
        Shape.Field field = shape.fields().get(key);
        return field != null && json.hasNonNull(field.property())
                ? field.shape().read(json.get(field.property()))
                : null;
    }

    @Override
    Iterator<Entry<String, Object>> entries() {
        return com.google.common.collect.Iterators.transform(
                json.properties().iterator(),
                member -> Map.entry(spelled(member.getKey()), shape.member(member.getKey()).read(member.getValue())));
    }

    private String spelled(String name) {
        return shape.sort() == Shape.Sort.MAP || shape.member(name).sort() == Shape.Sort.UNTYPED
                ? name
                : Escapes.spellings(name).stream().findFirst().orElse(name);
    }
}
