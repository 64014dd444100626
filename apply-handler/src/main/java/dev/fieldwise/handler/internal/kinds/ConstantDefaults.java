package dev.fieldwise.handler.internal.kinds;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.model.FieldTable;
import dev.fieldwise.handler.internal.model.MapType;
import dev.fieldwise.handler.internal.model.Quantity;
import dev.fieldwise.handler.internal.model.RecordType;
import dev.fieldwise.handler.internal.model.ScalarType;
import dev.fieldwise.handler.internal.model.StoredType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives each record of a kind the defaults of the learned table, and rounds its lists of resources. */
final class ConstantDefaults implements StoredType.Visitor {
    private static final MapType RESOURCE_LIST = new MapType(ScalarType.QUANTITY);

    private final String kind;
    private final Map<RecordType, List<RecordType.Field>> fieldsToFill = new ConcurrentHashMap<>();

    ConstantDefaults(String kind) {
        this.kind = kind;
    }

    @Override
    public void visit(RecordType type, ObjectNode record, Place place) {
        for (RecordType.Field field : fieldsToFill.computeIfAbsent(type, this::findFieldsToFill)) {
            if (hasDefault(field)) {
                Members.putDefault(
                        record, field.name(), requireNonNull(field.facts().usualValue()));
            } else {
                record.path(field.name())
                        .properties()
                        .forEach(amount -> amount.setValue(inWholeMillis(amount.getValue())));
            }
        }
    }

    /** Those with a default, and the lists of resources. */
    private List<RecordType.Field> findFieldsToFill(RecordType type) {
        return type.fields().values().stream()
                .filter(field -> hasDefault(field)
                        || (field.type().equals(RESOURCE_LIST) && type.name().startsWith("core.")))
                .toList();
    }

    private boolean hasDefault(RecordType.Field field) {
        FieldTable.Facts facts = field.facts();
        return facts.usualValue() != null
                && !facts.byRule()
                && (facts.onlyIn().isEmpty() || facts.onlyIn().contains(kind));
    }

    private static JsonNode inWholeMillis(JsonNode amount) {
        if (Quantity.isEveryday(amount.asText())) {
            return amount;
        }
        Quantity exact = Quantity.parse(amount.asText());
        Quantity rounded = exact.inWholeMillis();
        return rounded.value().compareTo(exact.value()) == 0 ? amount : TextNode.valueOf(rounded.toString());
    }
}
