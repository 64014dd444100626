package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterators;
import dev.cel.common.exceptions.CelAttributeNotFoundException;
import dev.cel.common.values.SelectableValue;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object or a map of the object under test. In an object, keys are escaped and a null field is not set. */
@SuppressWarnings("Immutable") // No one changes an object while its rules run.
final class ObjectView extends LazyMap implements SelectableValue<String> {
    final JsonNode json;
    final CelSchema shape;

    ObjectView(JsonNode json, CelSchema shape) {
        this.json = json;
        this.shape = shape;
    }

    @Override
    public int size() {
        return json.size();
    }

    @Override
    public @Nullable Object get(Object key) {
        if (!(key instanceof String name)) {
            return null;
        }
        CelSchema.Field field = shape.field(name);
        if (field == null) {
            return null;
        }
        JsonNode value = json.get(field.property());
        return value == null || (value.isNull() && !shape.isMap())
                ? null
                : field.shape().read(value);
    }

    @Override
    public Object select(String name) {
        Object value = get(name);
        if (value == null) {
            throw CelAttributeNotFoundException.forMissingMapKey(name);
        }
        return WrappedScalar.of(value);
    }

    @Override
    public Optional<Object> find(String name) {
        return Optional.ofNullable(get(name));
    }

    Object read(String property) {
        return shape.member(property).read(json.path(property));
    }

    @Override
    Iterator<Entry<String, Object>> entries() {
        return Iterators.transform(Iterators.filter(json.fieldNames(), shape::declares), Member::new);
    }

    /** A loop over the keys reads no value, and so fails on none. */
    private final class Member implements Entry<String, Object> {
        private final String property;

        Member(String property) {
            this.property = property;
        }

        @Override
        public String getKey() {
            return shape.isMap()
                    ? property
                    : CelSchema.spellingsOf(property).stream().findFirst().orElse(property);
        }

        @Override
        public Object getValue() {
            return read(property);
        }

        @Override
        public Object setValue(Object value) {
            throw new UnsupportedOperationException();
        }
    }
}
