package dev.fieldwise.handler.internal.typed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A map of known fields. */
public final class RecordType implements StoredType {
    private final String name;
    private final Function<RecordType, Map<String, Field>> source;
    private volatile @Nullable Layout layout;

    /** Fields are made on first use, since records refer to each other. */
    RecordType(String name, Function<RecordType, Map<String, Field>> source) {
        this.name = name;
        this.source = source;
    }

    /** The group, version and name of its definition, such as {@code core.v1.Container}. */
    public String name() {
        return name;
    }

    public Map<String, Field> fields() {
        return layout().fields;
    }

    /** The fields that the server never accepted a record without. */
    public List<Field> requiredFields() {
        return layout().required;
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
                            .toList(),
                    all.values().stream()
                            .filter(field -> field.facts.required())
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
        return known != null ? known : new Field(fieldName, ScalarType.RAW, Presence.KEEPS_ZERO, FieldTable.Facts.NONE);
    }

    /** A record has dozens of fields, of which each walk needs to visit only a few. */
    private record Layout(Map<String, Field> fields, List<Field> neverAbsent, List<Field> required) {}

    /** One field of a record. */
    public record Field(String name, StoredType type, Presence presence, FieldTable.Facts facts) {
        boolean isZero(JsonNode value) {
            return value.isContainerNode() ? value.isEmpty() : JsonValues.equal(value, type.zero());
        }
    }
}
