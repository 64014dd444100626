package dev.fieldwise.schema.internal.reading;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import dev.fieldwise.schema.model.TextPattern;
import dev.fieldwise.schema.model.ValidationRule;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads schemas by Kubernetes' rules. It also lends the reader of plain JSON Schema the keywords that hold no schema. */
public final class SchemaReader {
    private static final Set<String> HOLDING_SCHEMAS =
            Set.of("$ref", "properties", "additionalProperties", "items", "allOf", "anyOf", "oneOf", "not");

    private final Function<SchemaNode, Schema.@Nullable Reference> links;
    private final boolean isOfCrd;
    private final boolean isPlain;

    /** A generated schema has the same few patterns at hundreds of nodes. */
    private final Map<String, TextPattern> patterns = new ConcurrentHashMap<>();

    /** The function turns a {@code $ref} into a link, or notes a fault and gives null. */
    public SchemaReader(Function<SchemaNode, Schema.@Nullable Reference> links) {
        this(links, false, false);
    }

    private SchemaReader(Function<SchemaNode, Schema.@Nullable Reference> links, boolean isOfCrd, boolean isPlain) {
        this.links = links;
        this.isOfCrd = isOfCrd;
        this.isPlain = isPlain;
    }

    /** It takes no references. Like a cluster, it does take some values that JSON Schema rules out, such as a negative length. */
    public static SchemaReader forCrds() {
        return new SchemaReader(
                reference -> {
                    reference.fault("a CRD cannot hold a $ref");
                    return null;
                },
                true,
                false);
    }

    /** It reads only the keywords that hold no schema, and a node is nullable only by a flag. Its patterns are those of ECMA-262. */
    public static SchemaReader forOwnKeywords() {
        return new SchemaReader(reference -> null, false, true);
    }

    public Schema read(SchemaNode written) {
        SchemaNode node = isPlain ? written.keeping(keyword -> !HOLDING_SCHEMAS.contains(keyword)) : written;
        node.is(isPlain || node.value().isObject(), "a schema, which is a map");
        Map<String, Schema> properties = new LinkedHashMap<>();
        node.get("properties").members().forEach(property -> properties.put(property.name(), read(property)));

        SchemaNode others = node.get("additionalProperties");
        boolean closed = others.value().equals(BooleanNode.FALSE);
        Schema otherKeys = closed ? null : others.value().isBoolean() ? read(others.get("")) : readIfPresent(others);

        SchemaNode reference = referenceOf(node);
        List<String> types = types(node.get("type"));
        Schema schema = new Schema(
                typeOf(types),
                node.get("format").text(),
                node.get("description").value().asText(""),
                Collections.unmodifiableMap(properties),
                otherKeys,
                closed,
                items(node.get("items")),
                node.get("nullable").flag()
                        || (isPlain ? node.get("x-nullable").value().booleanValue() : types.contains("null")),
                defaultOf(node),
                tags(node),
                constraints(node, reference.isPresent()),
                reference.isPresent() ? links.apply(reference) : null,
                rules(node),
                null);
        Schema item = schema.items();
        if (!isPlain) {
            checkListKeys(
                    node.get("x-kubernetes-list-map-keys"),
                    schema.tags(),
                    key -> item == null
                            || item.reference() != null
                            || item.properties().containsKey(key));
        }
        return schema;
    }

    private static Schema.Type typeOf(List<String> types) {
        List<String> real = types.stream().filter(type -> !type.equals("null")).toList();
        return real.size() == 1 ? Schema.Type.valueOf(real.get(0).toUpperCase(Locale.ROOT)) : Schema.Type.ANY;
    }

    private static @Nullable JsonNode defaultOf(SchemaNode node) {
        return node.get("default").isPresent() ? node.get("default").value().deepCopy() : null;
    }

    private @Nullable Schema readIfPresent(SchemaNode node) {
        return node.isPresent() ? read(node) : null;
    }

    private @Nullable Schema items(SchemaNode keyword) {
        return isOfCrd && !keyword.value().isObject() && keyword.value().isEmpty() ? null : readIfPresent(keyword);
    }

    private List<String> names(SchemaNode keyword) {
        return isOfCrd ? keyword.items().stream().map(SchemaNode::text).toList() : keyword.texts();
    }

    private List<Schema> readAll(SchemaNode nodes) {
        return nodes.isPresent() ? nodes.items().stream().map(this::read).toList() : List.of();
    }

    /** OpenAPI 3.0 allows nothing beside a {@code $ref}, so Kubernetes wraps it in an {@code allOf}. */
    private static SchemaNode referenceOf(SchemaNode node) {
        boolean wrapped = node.value().path("allOf").size() == 1
                && !node.value().has("properties")
                && !node.value().has("$ref");
        return wrapped ? node.at(JsonPointer.compile("/allOf/0/$ref")) : node.get("$ref");
    }

    /** OpenAPI 3.1 may list several. */
    public static List<String> types(SchemaNode keyword) {
        return (keyword.value().isArray() ? keyword.items() : List.of(keyword))
                .stream()
                        .map(type -> type.oneOf("object", "array", "string", "integer", "number", "boolean", "null"))
                        .filter(type -> !type.isEmpty())
                        .toList();
    }

    private Tags tags(SchemaNode node) {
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
    private static List<ValidationRule> rules(SchemaNode node) {
        JsonNode rules = node.value().path("x-kubernetes-validations");
        return rules.isEmpty()
                ? List.of()
                : JsonNodes.values(rules).map(SchemaReader::rule).toList();
    }

    private static ValidationRule rule(JsonNode written) {
        return new ValidationRule(
                written.path("rule").asText(""),
                written.path("message").asText(""),
                written.path("messageExpression").asText(""),
                written.path("reason").asText(""),
                written.path("fieldPath").asText(""),
                written.path("optionalOldSelf").booleanValue());
    }

    public static void checkListKeys(SchemaNode keys, Tags tags, Predicate<String> itemsMayHave) {
        if (!tags.listType().equals("map")) {
            return;
        }
        if (tags.listMapKeys().isEmpty()) {
            keys.fault("a list of type map needs at least one key field");
        }
        for (String key : tags.listMapKeys()) {
            if (!itemsMayHave.test(key)) {
                keys.fault("the items have no property " + CompactJson.READABLE.print(TextNode.valueOf(key)));
            }
        }
    }

    private Constraints constraints(SchemaNode node, boolean isReference) {
        return new Constraints(
                names(node.get("required")),
                node.get("enum").items().stream()
                        .map(item -> item.value().<JsonNode>deepCopy())
                        .toList(),
                bound(node.get("minimum"), node.get("exclusiveMinimum"), 1),
                bound(node.get("maximum"), node.get("exclusiveMaximum"), -1),
                factor(node.get("multipleOf")),
                count(node.get("minLength"), node.get("maxLength")),
                count(node.get("minItems"), node.get("maxItems")),
                count(node.get("minProperties"), node.get("maxProperties")),
                node.get("pattern").isPresent() ? pattern(node.get("pattern").text(), node.get("pattern")) : null,
                isReference ? List.of() : readAll(node.get("allOf")),
                readAll(node.get("anyOf")),
                readAll(node.get("oneOf")),
                readIfPresent(node.get("not")));
    }

    /** The exclusive keyword is a flag up to OpenAPI 3.0, and a bound of its own from 3.1. The sign is that of a step inwards. */
    private static Constraints.@Nullable Bound bound(SchemaNode inclusive, SchemaNode exclusive, int sign) {
        BigDecimal value = inclusive.number();
        if (!exclusive.value().isNumber()) {
            return value == null ? null : new Constraints.Bound(value, exclusive.flag());
        }
        BigDecimal limit = JsonValues.decimal(exclusive.value());
        return value != null && value.compareTo(limit) == sign
                ? new Constraints.Bound(value, false)
                : new Constraints.Bound(limit, true);
    }

    private @Nullable BigDecimal factor(SchemaNode keyword) {
        BigDecimal factor = keyword.number();
        if (factor == null || factor.signum() > 0) {
            return factor;
        }
        if (!isOfCrd) {
            keyword.fault("must be greater than 0");
        }
        return null;
    }

    private Constraints.Count count(SchemaNode least, SchemaNode most) {
        return new Constraints.Count(count(least, 0), count(most, Long.MAX_VALUE));
    }

    private long count(SchemaNode keyword, long ifAbsent) {
        return isOfCrd && JsonValues.isLong(keyword.value()) ? keyword.value().longValue() : keyword.count(ifAbsent);
    }

    @Nullable
    public TextPattern pattern(String source, SchemaNode place) {
        try {
            return patterns.computeIfAbsent(source, isPlain ? TextPattern::compileEcma : TextPattern::compile);
        } catch (IllegalArgumentException e) {
            place.fault(String.valueOf(e.getMessage()));
            return null;
        }
    }
}
