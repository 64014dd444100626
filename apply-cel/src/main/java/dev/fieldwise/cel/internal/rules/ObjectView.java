package dev.fieldwise.cel.internal.rules;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import dev.cel.common.exceptions.CelAttributeNotFoundException;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.CelValue;
import dev.cel.common.values.SelectableValue;
import dev.fieldwise.model.internal.cel.UnknownValue;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object or a map of the object under test. In an object, keys are escaped and a null field is not set. Like {@link LazyList}, it
 * is a {@code CelValue} so that dev.cel does not read all of it.
 */
@SuppressWarnings("Immutable") // No one changes an object while its rules run.
final class ObjectView extends CelValue implements Map<String, Object>, SelectableValue<String> {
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
                : field.shape().read(known(value));
    }

    static JsonNode known(JsonNode value) {
        if (value instanceof UnknownValue unknown) {
            unknown.noteRead();
            throw new CelInvalidArgumentException("a value is not known");
        }
        return value;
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
        return shape.member(property).read(known(json.path(property)));
    }

    /** A loop over the keys reads no value, and so fails on none. */
    private Map<String, Object> plain() {
        Set<String> keys = new AbstractSet<>() {
            @Override
            public Iterator<String> iterator() {
                return Iterators.transform(Iterators.filter(json.fieldNames(), shape::declares), shape::keyOf);
            }

            @Override
            public int size() {
                return json.size();
            }
        };
        return Maps.transformValues(
                Maps.asMap(keys, key -> requireNonNull(shape.field(key))), field -> read(field.property()));
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return plain().entrySet();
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
        return MapType.create(SimpleType.DYN, SimpleType.DYN);
    }

    @Override
    public String toString() {
        return "map";
    }

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return Equality.equal(this, other);
    }

    @Override
    public int hashCode() {
        return size();
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public boolean containsValue(Object value) {
        return plain().containsValue(value);
    }

    @Override
    public Set<String> keySet() {
        return plain().keySet();
    }

    @Override
    public Collection<Object> values() {
        return plain().values();
    }

    @Override
    public Object put(String key, Object value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void putAll(Map<? extends String, ?> entries) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Object remove(Object key) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void clear() {
        throw new UnsupportedOperationException();
    }
}
