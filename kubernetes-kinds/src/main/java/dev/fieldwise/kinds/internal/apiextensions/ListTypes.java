package dev.fieldwise.kinds.internal.apiextensions;

import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.LIST_MAP_KEYS;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.LIST_TYPE;
import static dev.fieldwise.kinds.internal.apiextensions.SchemaNodes.MAP_TYPE;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.Set;

/** The rules for the tags that say how a list or a map merges. */
final class ListTypes {
    private ListTypes() {}

    static void validate(Field root) {
        SchemaNodes.forEach(root, ListTypes::validateNode);
    }

    private static void validateNode(Field node) {
        if (node.get(MAP_TYPE).oneOf("atomic", "granular").isSet()) {
            SchemaNodes.requireType(node, "object", "if " + MAP_TYPE + " is set");
        }
        Field listType = node.get(LIST_TYPE).oneOf("atomic", "set", "map");
        if (listType.isSet()) {
            SchemaNodes.requireType(node, "array", "if " + LIST_TYPE + " is set");
        }
        if (node.get(LIST_MAP_KEYS).isSet() && !listType.is("map") && listType.isValid()) {
            listType.report(
                    listType.isSet() ? Reason.INVALID : Reason.REQUIRED, "must be map if " + LIST_MAP_KEYS + " is set");
        }
        if (listType.is("map")) {
            node.get(LIST_MAP_KEYS).required();
            node.get("items").mustBeSet();
        }
        Field items = node.get("items");
        if (listType.is("set", "map") && SchemaNodes.isSchema(items)) {
            items.get("nullable").forbidden("for the items of a set or a map list");
            if (listType.is("set")) {
                validateSetItems(items);
            } else {
                validateKeys(node.get(LIST_MAP_KEYS), items);
            }
        }
    }

    private static void validateSetItems(Field items) {
        if (items.get("type").is("array")) {
            items.get(LIST_TYPE).must(items.get(LIST_TYPE).is("atomic"), "must be atomic for the items of a set");
        } else if (items.get("type").is("object") && !items.get(MAP_TYPE).is("atomic")) {
            items.get(MAP_TYPE).invalid("must be atomic for the items of a set");
        }
    }

    private static void validateKeys(Field keys, Field items) {
        if (!items.get("type").is("object")) {
            items.get("type").invalid("must be object for the items of a map list");
            return;
        }
        keys.uniqueBy(Field::text, key -> key.causeAt(keys).as(Reason.INVALID));
        Set<String> required = new HashSet<>(items.get("required").texts());
        for (Field name : keys.items()) {
            Field key = SchemaNodes.property(items, name.text());
            if (!key.isSet()) {
                name.causeAt(keys).invalid("must be a property of the items");
                continue;
            }
            key.get("type").must(!key.get("type").is("array", "object"), "must be a scalar type for the key of a list");
            key.get("nullable").forbidden("for the key of a list");
            if (!required.contains(name.text()) && !key.get("default").isSet()) {
                key.get("default").report(Reason.REQUIRED, "the key of a list must have a default, or be required");
            }
        }
    }
}
