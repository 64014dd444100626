package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.model.Schema;

/** Visits the maps and lists of an object, each with its schema. Places spell the keys of maps in brackets. */
final class SchemaWalk {
    private SchemaWalk() {}

    static void visit(JsonNode value, Schema declared, Place place, Visitor visitor) {
        Schema schema = declared.resolved();
        visitor.visit(value, schema, place);
        JsonNodes.forEachEntry(value, (name, member) -> {
            Schema below = member.isContainerNode() ? schema.member(name) : null;
            if (below != null && !below.definitionName().endsWith(".ObjectMeta")) {
                visit(
                        member,
                        below,
                        schema.properties().containsKey(name) ? place.member(name) : place.key(name),
                        visitor);
            }
        });
        if (value.isArray() && schema.items() != null) {
            for (int index = 0; index < value.size(); index++) {
                if (value.get(index).isContainerNode()) {
                    visit(value.get(index), schema.items(), place.item(index), visitor);
                }
            }
        }
    }

    interface Visitor {
        void visit(JsonNode container, Schema schema, Place place);
    }
}
