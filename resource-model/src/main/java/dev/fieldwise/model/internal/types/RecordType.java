package dev.fieldwise.model.internal.types;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A map of known fields. */
public final class RecordType implements StoredType {
    /** A record of which nothing is known. */
    public static final RecordType UNKNOWN = new RecordType("", self -> Map.of(), name -> true);

    private final String name;
    private final Predicate<String> isBundled;
    private final Function<RecordType, Map<String, Field>> source;
    private volatile @Nullable Layout layout;

    /** Fields are made on first use, since records refer to each other. */
    RecordType(String name, Function<RecordType, Map<String, Field>> source, Predicate<String> isBundled) {
        this.name = name;
        this.isBundled = isBundled;
        this.source = source;
    }

    /** The group, version and name of its definition, such as {@code core.v1.Container}. */
    public String name() {
        return name;
    }

    public Map<String, Field> fields() {
        return Collections.unmodifiableMap(layout().fields);
    }

    /** The field of this name, if the schema has one. */
    public @Nullable Field find(String fieldName) {
        return layout().fields.get(fieldName);
    }

    private Layout layout() {
        Layout known = layout;
        if (known == null) {
            Map<String, Field> all = source.apply(this);
            known = new Layout(
                    all, all.values().stream().filter(Field::isNeverAbsent).toArray(Field[]::new));
            layout = known;
        }
        return known;
    }

    @Override
    public ObjectNode clean(JsonNode value, Place place, Visitor visitor) {
        ObjectNode record = value instanceof ObjectNode map ? map : JsonNodeFactory.instance.objectNode();
        if (!(value instanceof ObjectNode)) {
            if (!value.isNull()) {
                place.reportExpected("a map", value);
            } else if (!place.admitsDefault(record)) {
                return record;
            }
        }
        Layout known = layout();
        for (Iterator<Map.Entry<String, JsonNode>> members = record.properties().iterator(); members.hasNext(); ) {
            if (!cleanMember(members.next(), known, place, visitor)) {
                members.remove();
            }
        }
        for (Field field : known.neverAbsent) {
            if (!record.has(field.name)) {
                JsonNode none = NullNode.getInstance();
                record.set(
                        field.name,
                        field.presence == Presence.ALWAYS
                                ? field.type.clean(none, place.member(field.name), visitor)
                                : none);
            }
        }
        visitor.visit(this, record);
        return record;
    }

    /** Says whether the member stays. */
    private static boolean cleanMember(Map.Entry<String, JsonNode> member, Layout known, Place place, Visitor visitor) {
        Field field = known.fields.get(member.getKey());
        JsonNode value = member.getValue();
        if (field == null) {
            place.member(member.getKey()).reportUnknown(known.fields.keySet());
            return false;
        }
        if (StoredType.isPlainlyClean(field.type, value)) {
            return field.presence != Presence.DROPS_ZERO || !value.equals(field.type.zero());
        }
        if (value.isNull()) {
            return false;
        }
        JsonNode content = field.type.clean(value, place.member(field.name), visitor);
        member.setValue(content);
        return !content.isNull() && !(field.presence == Presence.DROPS_ZERO && field.isZero(content));
    }

    @Override
    public ObjectNode zero() {
        return clean(JsonNodeFactory.instance.objectNode(), Place.root(), (type, record) -> {});
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        if (!left.isObject() || !right.isObject()) {
            return StoredType.super.isSame(left, right);
        }
        for (Map.Entry<String, JsonNode> member : left.properties()) {
            if (!below(member.getKey()).isSame(member.getValue(), right.path(member.getKey()))) {
                return false;
            }
        }
        for (Map.Entry<String, JsonNode> member : right.properties()) {
            if (!left.has(member.getKey())
                    && !below(member.getKey()).isSame(member.getValue(), left.path(member.getKey()))) {
                return false;
            }
        }
        return true;
    }

    /** A field. A rule may name one that this release or a replaced schema lacks, of which nothing is then known. */
    public Field field(String fieldName) {
        Field known = find(fieldName);
        assert known != null || isBundled.test(fieldName) : name + " has no field " + fieldName;
        return known != null
                ? known
                : new Field(fieldName, ScalarType.RAW, Presence.KEEPS_ZERO, FieldTable.Facts.NONE, Declaration.NONE);
    }

    /** A record has dozens of fields, of which each walk needs to visit only a few. */
    @SuppressWarnings("ArrayRecordComponent") // a list's iterator costs more than those visits
    private record Layout(Map<String, Field> fields, Field[] neverAbsent) {}

    /** One field of a record. */
    public record Field(
            String name, StoredType type, Presence presence, FieldTable.Facts facts, Declaration declaration) {
        /** Whether it is a list or a map that is stored as null when it is empty. */
        public boolean isNullWhenEmpty() {
            return presence == Presence.NULL_WHEN_UNSET && !(type instanceof RecordType || type instanceof ScalarType);
        }

        boolean isNeverAbsent() {
            return presence == Presence.ALWAYS || presence == Presence.NULL_WHEN_UNSET;
        }

        boolean isZero(JsonNode value) {
            return value.isContainerNode() ? value.isEmpty() : JsonValues.equal(value, type.zero());
        }
    }
}
