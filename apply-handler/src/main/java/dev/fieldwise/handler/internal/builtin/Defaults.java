package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.typed.FieldTable;
import dev.fieldwise.handler.internal.typed.MapType;
import dev.fieldwise.handler.internal.typed.Quantity;
import dev.fieldwise.handler.internal.typed.RecordType;
import dev.fieldwise.handler.internal.typed.ScalarType;
import dev.fieldwise.handler.internal.typed.StoredType;

/** Defaults one record of a kind: first by the rules that are code, and then from the table. */
final class Defaults implements StoredType.Visitor {
    private static final MapType RESOURCE_LIST = new MapType(ScalarType.QUANTITY);

    private final String kind;

    Defaults(String kind) {
        this.kind = kind;
    }

    @Override
    public void visit(RecordType type, ObjectNode record, Place place) {
        DefaultRules.apply(new Draft(type, record));
        for (RecordType.Field field : type.fields().values()) {
            FieldTable.Facts facts = field.facts();
            if (facts.usualValue() != null
                    && !facts.byRule()
                    && (facts.onlyIn().isEmpty() || facts.onlyIn().contains(kind))) {
                Members.putDefault(record, field.name(), facts.usualValue());
            } else if (field.type() instanceof MapType
                    && field.type().equals(RESOURCE_LIST)
                    && type.name().startsWith("core.")) {
                record.path(field.name())
                        .properties()
                        .forEach(amount -> amount.setValue(inWholeMillis(amount.getValue())));
            }
        }
    }

    private static JsonNode inWholeMillis(JsonNode amount) {
        Quantity exact = Quantity.parse(amount.asText());
        Quantity rounded = exact.inWholeMillis();
        return rounded.value().compareTo(exact.value()) == 0 ? amount : TextNode.valueOf(rounded.toString());
    }
}
