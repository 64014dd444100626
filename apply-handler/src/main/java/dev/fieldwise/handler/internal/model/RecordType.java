package dev.fieldwise.handler.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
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
        return layout().fields;
    }

    private Layout layout() {
        Layout known = layout;
        if (known == null) {
            Map<String, Field> all = source.apply(this);
            known = new Layout(
                    all,
                    all.values().stream()
                            .filter(field ->
                                    field.presence == Presence.ALWAYS || field.presence == Presence.NULL_WHEN_UNSET)
                            .toList());
            layout = known;
        }
        return known;
    }

    @Override
    public ObjectNode clean(JsonNode value, Place place) {
        if (!value.isObject()) {
            place.reportExpected("a map", value);
        }
        Map<String, Field> known = fields();
        ObjectNode cleaned = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            Field field = known.get(member.getKey());
            if (field == null) {
                place.member(member.getKey()).reportUnknown(known.keySet());
            } else if (!member.getValue().isNull()) {
                JsonNode content = field.type.clean(member.getValue(), place.member(field.name));
                if (!content.isNull() && !(field.presence == Presence.DROPS_ZERO && field.isZero(content))) {
                    cleaned.set(field.name, content);
                }
            }
        }
        for (Field field : layout().neverAbsent) {
            if (!cleaned.has(field.name)) {
                cleaned.set(
                        field.name,
                        field.presence == Presence.ALWAYS
                                ? field.type.cleanOrZero(NullNode.getInstance(), place.member(field.name))
                                : NullNode.getInstance());
            }
        }
        return cleaned;
    }

    @Override
    public ObjectNode cleanOrZero(JsonNode value, Place place) {
        if (!value.isNull()) {
            return clean(value, place);
        }
        ObjectNode empty = JsonNodeFactory.instance.objectNode();
        return place.admitsDefault(empty) ? clean(empty, place) : empty;
    }

    @Override
    public ObjectNode zero() {
        return clean(JsonNodeFactory.instance.objectNode(), Place.root());
    }

    @Override
    public boolean isSame(JsonNode left, JsonNode right) {
        if (!left.isObject() || !right.isObject()) {
            return StoredType.super.isSame(left, right);
        }
        for (Map.Entry<String, JsonNode> member : left.properties()) {
            if (!typeOf(member.getKey()).isSame(member.getValue(), right.path(member.getKey()))) {
                return false;
            }
        }
        for (Map.Entry<String, JsonNode> member : right.properties()) {
            if (!left.has(member.getKey())
                    && !typeOf(member.getKey()).isSame(member.getValue(), left.path(member.getKey()))) {
                return false;
            }
        }
        return true;
    }

    private StoredType typeOf(String fieldName) {
        Field known = fields().get(fieldName);
        return known == null ? ScalarType.RAW : known.type;
    }

    /** Calls the visitor on this record in a cleaned value, and then on each record that is inside it afterwards. */
    @Override
    public void visitRecords(JsonNode value, Place place, Visitor visitor) {
        if (value instanceof ObjectNode record) {
            visitor.visit(this, record, place);
            for (Map.Entry<String, JsonNode> member : record.properties()) {
                Field field = member.getValue().isContainerNode() ? fields().get(member.getKey()) : null;
                if (field != null) {
                    field.type.visitRecords(member.getValue(), place.member(member.getKey()), visitor);
                }
            }
        }
    }

    /** A field. A rule may name one that a replaced schema lacks, of which nothing is then known. */
    public Field field(String fieldName) {
        Field known = fields().get(fieldName);
        assert known != null || isBundled.test(fieldName) : name + " has no field " + fieldName;
        return known != null
                ? known
                : new Field(fieldName, ScalarType.RAW, Presence.KEEPS_ZERO, FieldTable.Facts.NONE, Declaration.NONE);
    }

    /** A record has dozens of fields, of which each walk needs to visit only a few. */
    private record Layout(Map<String, Field> fields, List<Field> neverAbsent) {}

    /** One field of a record. */
    public record Field(
            String name, StoredType type, Presence presence, FieldTable.Facts facts, Declaration declaration) {
        boolean isZero(JsonNode value) {
            return value.isContainerNode() ? value.isEmpty() : JsonValues.equal(value, type.zero());
        }
    }
}
