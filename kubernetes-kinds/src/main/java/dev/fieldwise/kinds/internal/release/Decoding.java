package dev.fieldwise.kinds.internal.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.StoredType;
import java.util.Objects;

/**
 * Gives each record of one object its constant defaults as it is cleaned. What must wait for the strategy's defaults takes a
 * second walk, which few objects need.
 */
final class Decoding implements StoredType.Visitor {
    private final ConstantDefaults defaults;
    private final boolean isForStorage;
    private boolean needsSecondWalk;

    Decoding(ConstantDefaults defaults, boolean isForStorage) {
        this.defaults = defaults;
        this.isForStorage = isForStorage;
    }

    @Override
    public void visit(RecordType type, ObjectNode record) {
        ConstantDefaults.Plan plan = defaults.of(type);
        for (RecordType.Field field : plan.defaulted()) {
            Members.putDefault(
                    record, field.name(), Objects.requireNonNull(field.facts().usualValue()));
        }
        for (RecordType.Field field : plan.resourceLists()) {
            for (JsonNode amount : record.path(field.name())) {
                needsSecondWalk |= !inWholeMillis(amount).equals(amount);
            }
        }
        for (RecordType.Field field : plan.nullWhenEmpty()) {
            needsSecondWalk |= isLostInStorage(record.path(field.name()));
        }
    }

    /** Rounds amounts of resources, and forgets what storage cannot keep. */
    void finish(RecordType root, ObjectNode object) {
        if (!needsSecondWalk) {
            return;
        }
        root.clean(object, Place.root(), (type, record) -> {
            for (RecordType.Field field : defaults.of(type).resourceLists()) {
                record.path(field.name())
                        .properties()
                        .forEach(amount -> amount.setValue(inWholeMillis(amount.getValue())));
            }
            for (RecordType.Field field : defaults.of(type).nullWhenEmpty()) {
                if (isLostInStorage(record.path(field.name()))) {
                    record.putNull(field.name());
                }
            }
        });
    }

    /** Storage cannot tell an empty list from none. */
    private boolean isLostInStorage(JsonNode value) {
        return isForStorage && value.isContainerNode() && value.isEmpty();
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
