package dev.fieldwise.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one converter from schema keywords, whichever kind of document holds them. */
final class SchemaReader {
    private final Function<Cursor, Schema.@Nullable Reference> links;
    private final boolean isOfCrd;

    /** The function turns a {@code $ref} into a link, or notes a fault and gives null. */
    SchemaReader(Function<Cursor, Schema.@Nullable Reference> links) {
        this(links, false);
    }

    private SchemaReader(Function<Cursor, Schema.@Nullable Reference> links, boolean isOfCrd) {
        this.links = links;
        this.isOfCrd = isOfCrd;
    }

    /** It takes no references. Like a cluster, it does take some values that JSON Schema rules out, such as a negative length. */
    static SchemaReader forCrds() {
        return new SchemaReader(
                reference -> {
                    reference.fault("a CRD cannot hold a $ref");
                    return null;
                },
                true);
    }

    Schema read(Cursor node) {
        node.is(node.value().isObject(), "a schema, which is a map");
        Map<String, Schema> properties = new LinkedHashMap<>();
        node.get("properties").members().forEach(property -> properties.put(property.name(), read(property)));

        Cursor others = node.get("additionalProperties");
        boolean closed = others.value().equals(BooleanNode.FALSE);
        Schema otherKeys = closed ? null : others.value().isBoolean() ? read(others.get("")) : readIfPresent(others);

        Cursor reference = referenceOf(node);
        List<String> types = types(node.get("type"));
        List<String> realTypes =
                types.stream().filter(type -> !type.equals("null")).toList();
        Schema schema = new Schema(
                realTypes.size() == 1
                        ? Schema.Type.valueOf(realTypes.get(0).toUpperCase(Locale.ROOT))
                        : Schema.Type.ANY,
                node.get("format").text(),
                node.get("description").value().asText(""),
                Collections.unmodifiableMap(properties),
                otherKeys,
                closed,
                items(node.get("items")),
                node.get("nullable").flag() || types.contains("null"),
                node.get("default").isPresent() ? node.get("default").value().deepCopy() : null,
                tags(node),
                constraints(node, reference.isPresent()),
                reference.isPresent() ? links.apply(reference) : null,
                extensions(node.value().path("x-kubernetes-validations")));
        checkListKeys(node.get("x-kubernetes-list-map-keys"), schema);
        return schema;
    }

    private @Nullable Schema readIfPresent(Cursor node) {
        return node.isPresent() ? read(node) : null;
    }

    private @Nullable Schema items(Cursor keyword) {
        return isOfCrd && !keyword.value().isObject() && keyword.value().isEmpty() ? null : readIfPresent(keyword);
    }

    private List<String> names(Cursor keyword) {
        return isOfCrd ? keyword.items().stream().map(Cursor::text).toList() : keyword.texts();
    }

    private List<Schema> readAll(Cursor nodes) {
        return nodes.isPresent() ? nodes.items().stream().map(this::read).toList() : List.of();
    }

    /** OpenAPI 3.0 allows nothing beside a {@code $ref}, so Kubernetes wraps it in an {@code allOf}. */
    private static Cursor referenceOf(Cursor node) {
        boolean wrapped = node.value().path("allOf").size() == 1
                && !node.value().has("properties")
                && !node.value().has("$ref");
        return wrapped ? node.at(JsonPointer.compile("/allOf/0/$ref")) : node.get("$ref");
    }

    /** OpenAPI 3.1 may list several. */
    private static List<String> types(Cursor keyword) {
        return (keyword.value().isArray() ? keyword.items() : List.of(keyword))
                .stream()
                        .map(type -> type.oneOf("object", "array", "string", "integer", "number", "boolean", "null"))
                        .filter(type -> !type.isEmpty())
                        .toList();
    }

    private Tags tags(Cursor node) {
        String strategy = node.get("x-kubernetes-patch-strategy").text();
        return new Tags(
                node.get("x-kubernetes-list-type").oneOf("atomic", "set", "map"),
                names(node.get("x-kubernetes-list-map-keys")),
                node.get("x-kubernetes-map-type").oneOf("atomic", "granular"),
                strategy.isEmpty() ? List.of() : List.of(strategy.split(",", -1)),
                node.get("x-kubernetes-patch-merge-key").text(),
                node.get("x-kubernetes-preserve-unknown-fields").flag(),
                node.get("x-kubernetes-embedded-resource").flag(),
                node.get("x-kubernetes-int-or-string").flag());
    }

    /** A malformed rule is no fault here: the schema still says how to merge. */
    private static Extensions extensions(JsonNode rules) {
        return rules.isEmpty()
                ? Extensions.NONE
                : new Extensions(
                        JsonNodes.values(rules).map(ValidationRule::new).toList());
    }

    private static void checkListKeys(Cursor keys, Schema list) {
        if (!list.tags().listType().equals("map")) {
            return;
        }
        if (list.tags().listMapKeys().isEmpty()) {
            keys.fault("a list of type map needs at least one key field");
        }
        Schema item = list.items();
        for (String key : list.tags().listMapKeys()) {
            if (item != null && item.reference() == null && !item.properties().containsKey(key)) {
                keys.fault("the items have no property " + CompactJson.READABLE.print(TextNode.valueOf(key)));
            }
        }
    }

    private Constraints constraints(Cursor node, boolean isReference) {
        return new Constraints(
                names(node.get("required")),
                node.get("enum").items().stream()
                        .map(item -> item.value().<JsonNode>deepCopy())
                        .toList(),
                bound(node.get("minimum"), node.get("exclusiveMinimum")),
                bound(node.get("maximum"), node.get("exclusiveMaximum")),
                factor(node.get("multipleOf")),
                count(node.get("minLength"), node.get("maxLength")),
                count(node.get("minItems"), node.get("maxItems")),
                count(node.get("minProperties"), node.get("maxProperties")),
                pattern(node.get("pattern")),
                isReference ? List.of() : readAll(node.get("allOf")),
                readAll(node.get("anyOf")),
                readAll(node.get("oneOf")),
                readIfPresent(node.get("not")));
    }

    /** The exclusive keyword is a flag up to OpenAPI 3.0, and the bound itself from 3.1. */
    private static Constraints.@Nullable Bound bound(Cursor inclusive, Cursor exclusive) {
        if (exclusive.value().isNumber()) {
            return new Constraints.Bound(JsonValues.decimal(exclusive.value()), true);
        }
        BigDecimal value = inclusive.number();
        return value == null ? null : new Constraints.Bound(value, exclusive.flag());
    }

    private @Nullable BigDecimal factor(Cursor keyword) {
        BigDecimal factor = keyword.number();
        if (factor == null || factor.signum() > 0) {
            return factor;
        }
        if (!isOfCrd) {
            keyword.fault("must be greater than 0");
        }
        return null;
    }

    private Constraints.Count count(Cursor least, Cursor most) {
        return new Constraints.Count(count(least, 0), count(most, Long.MAX_VALUE));
    }

    private long count(Cursor keyword, long ifAbsent) {
        return isOfCrd && JsonValues.isLong(keyword.value()) ? keyword.value().longValue() : keyword.count(ifAbsent);
    }

    private static @Nullable TextPattern pattern(Cursor keyword) {
        try {
            return keyword.isPresent() ? TextPattern.compile(keyword.text()) : null;
        } catch (IllegalArgumentException e) {
            keyword.fault(String.valueOf(e.getMessage()));
            return null;
        }
    }
}
