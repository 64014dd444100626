package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.internal.reading.References;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.reading.SchemaReader;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.TextPattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the schemas of a plain OpenAPI document, or of a JSON Schema. A keyword of JSON Schema is heeded or refused, unless it only annotates. */
public final class JsonSchemaReader {
    private static final Map<String, String> REFUSED = new TreeMap<>(Map.of(
            "$dynamicRef", "$ref", "$recursiveRef", "$ref", "dependencies", "dependentRequired or dependentSchemas"));

    /** Before OpenAPI 3.1 all else beside a {@code $ref} is ignored, but for extensions. These refuse no value. */
    private static final Set<String> BESIDE_A_REFERENCE =
            Set.of("$ref", "default", "description", "nullable", "readOnly", "writeOnly");

    private static final Set<String> OF_A_WRAPPER =
            Set.of(("$ref allOf anyOf oneOf default description nullable readOnly writeOnly"
                            + " title deprecated example examples externalDocs xml $comment")
                    .split(" "));

    private final SchemaNode root;
    private final JsonPointer holder;
    private final boolean isBefore31;
    private final SchemaReader ownKeywords = SchemaReader.forOwnKeywords();
    private final Map<String, JsonSchema> byPointer = new LinkedHashMap<>();
    private final Deque<Map.Entry<JsonSchema, SchemaNode>> references = new ArrayDeque<>();
    private final Deque<Map.Entry<JsonSchema, SchemaNode>> discriminators = new ArrayDeque<>();

    /** The holder is where the document keeps its named schemas. */
    public JsonSchemaReader(SchemaNode root, JsonPointer holder) {
        this.root = root;
        this.holder = holder;
        isBefore31 = !References.isJsonSchema(root.value())
                && !root.value().path("openapi").asText().matches("3\\.[1-9].*");
        checkDialect(root.get("jsonSchemaDialect"));
    }

    /** Reads these definitions and all that they refer to. It gives every named one that it met, with its name. */
    public Map<JsonSchema, String> read(List<SchemaNode> definitions) {
        definitions.forEach(this::target);
        Map<JsonSchema, Map<String, JsonSchema>> mappings = new LinkedHashMap<>();
        while (!references.isEmpty() || !discriminators.isEmpty()) {
            if (references.isEmpty()) {
                Map.Entry<JsonSchema, SchemaNode> next = discriminators.remove();
                mappings.put(next.getKey(), mapping(next.getValue()));
            } else {
                Map.Entry<JsonSchema, SchemaNode> next = references.remove();
                SchemaNode target =
                        References.target(next.getValue(), next.getValue().text(), root);
                next.getKey().reference = target == null ? null : target(target);
            }
        }
        Map<JsonSchema, String> names = new LinkedHashMap<>();
        byPointer.values().stream()
                .filter(schema -> holder.equals(schema.place().head()))
                .forEach(schema -> names.put(schema, schema.place().last().getMatchingProperty()));
        if (byPointer.containsKey("")) {
            names.put(byPointer.get(""), References.ROOT);
        }
        // Subtypes are found by inheritance, and only then is it known which alternatives may lead back.
        requireShortChains(JsonSchema::bases);
        mappings.forEach((schema, mapping) -> schema.discriminator = discriminator(schema, mapping, names));
        requireShortChains(schema -> Stream.of(
                        schema.bases().stream(),
                        schema.branches(),
                        Stream.ofNullable(schema.composition.not()),
                        Stream.ofNullable(schema.composition.condition()))
                .flatMap(parts -> parts)
                .toList());
        return names;
    }

    private void requireShortChains(Function<JsonSchema, List<JsonSchema>> steps) {
        References<JsonSchema> chains = new References<>(steps);
        byPointer.values().forEach(schema -> chains.require(schema, () -> root.at(schema.place())));
    }

    private JsonSchema target(SchemaNode node) {
        return byPointer.computeIfAbsent(node.path(), unused -> schema(node));
    }

    private JsonSchema schema(SchemaNode written) {
        written.is(written.value().isObject() || written.value().isBoolean(), "a schema, which is a map or a boolean");
        SchemaNode node = withoutIgnored(written);
        REFUSED.forEach((keyword, instead) -> {
            if (node.get(keyword).isPresent()) {
                node.get(keyword).fault("this keyword is not supported; use " + instead);
            }
        });
        checkDialect(node.get("$schema"));
        Schema own = ownKeywords.read(node);
        JsonSchema schema =
                new JsonSchema(node.path(), own, values(node, own), members(node), items(node), composition(node));
        if (node.get("$ref").isPresent()) {
            references.add(Map.entry(schema, node.get("$ref")));
        }
        if (node.get("discriminator").isPresent()) {
            discriminators.add(Map.entry(schema, node.get("discriminator")));
        }
        return schema;
    }

    private SchemaNode withoutIgnored(SchemaNode node) {
        JsonNode schema = node.value();
        if (!isBefore31) {
            return schema.has("nullable") || schema.has("x-nullable")
                    ? node.keeping(keyword -> !keyword.matches("(x-)?nullable"))
                    : node;
        }
        return !schema.has("$ref") || schema.size() == 1
                ? node
                : node.keeping(keyword -> keyword.startsWith("x-")
                        || BESIDE_A_REFERENCE.contains(keyword)
                        || (keyword.equals("format")
                                && schema.path(keyword).asText().equals("password")));
    }

    private static void checkDialect(SchemaNode keyword) {
        if (keyword.isPresent() && !keyword.text().matches("https?://(json-schema|spec\\.openapis)\\.org/.*")) {
            keyword.fault("only the dialects of JSON Schema and OpenAPI are supported");
        }
    }

    private JsonSchema.Values values(SchemaNode node, Schema own) {
        Set<JsonType> types = EnumSet.noneOf(JsonType.class);
        SchemaReader.types(node.get("type")).forEach(type -> types.addAll(JsonType.named(type)));
        if (own.tags().intOrString() || own.format().equals("int-or-string")) {
            types.addAll(Set.of(JsonType.INTEGER, JsonType.STRING));
        }
        if (types.isEmpty() && !node.value().equals(BooleanNode.FALSE)) {
            types.addAll(JsonType.ALL);
        }
        if (own.nullable()) {
            types.add(JsonType.NULL);
        }
        List<JsonNode> allowed =
                node.get("enum").isPresent() ? own.constraints().allowed() : null;
        JsonNode constant = node.value().get("const");
        if (constant != null) {
            boolean isListed = allowed == null || allowed.stream().anyMatch(each -> JsonValues.equal(each, constant));
            allowed = isListed ? List.of(constant.<JsonNode>deepCopy()) : List.of();
        }
        boolean isWrapper = node.value().properties().stream()
                .map(Map.Entry::getKey)
                .allMatch(keyword -> OF_A_WRAPPER.contains(keyword)
                        || (keyword.startsWith("x-") && !keyword.startsWith("x-kubernetes-")));
        boolean isReadOnly = node.get("readOnly").value().booleanValue();
        return new JsonSchema.Values(
                types,
                allowed,
                isBefore31 && isReadOnly,
                isWrapper,
                isReadOnly,
                node.get("writeOnly").value().booleanValue());
    }

    private JsonSchema.Members members(SchemaNode node) {
        Map<TextPattern, JsonSchema> patterns = new LinkedHashMap<>();
        for (SchemaNode member : node.get("patternProperties").members()) {
            TextPattern pattern = ownKeywords.pattern(member.name(), member);
            if (pattern != null) {
                patterns.put(pattern, schema(member));
            }
        }
        Map<String, List<String>> dependentRequired = new LinkedHashMap<>();
        node.get("dependentRequired").members().forEach(member -> dependentRequired.put(member.name(), member.texts()));
        return new JsonSchema.Members(
                byName(node.get("properties")),
                patterns,
                optional(node.get("additionalProperties")),
                optional(node.get("unevaluatedProperties")),
                optional(node.get("propertyNames")),
                dependentRequired);
    }

    private JsonSchema.Items items(SchemaNode node) {
        return new JsonSchema.Items(
                list(node.get("prefixItems")),
                optional(node.get("items")),
                optional(node.get("unevaluatedItems")),
                optional(node.get("contains")),
                new Constraints.Count(
                        node.get("minContains").count(1),
                        node.get("maxContains").count(Long.MAX_VALUE)),
                node.get("uniqueItems").flag());
    }

    private JsonSchema.Composition composition(SchemaNode node) {
        JsonSchema condition = optional(node.get("if"));
        return new JsonSchema.Composition(
                list(node.get("allOf")),
                alternatives(node.get("anyOf")),
                alternatives(node.get("oneOf")),
                optional(node.get("not")),
                condition,
                condition == null ? null : optional(node.get("then")),
                condition == null ? null : optional(node.get("else")),
                byName(node.get("dependentSchemas")));
    }

    private Map<String, JsonSchema> mapping(SchemaNode discriminator) {
        Map<String, JsonSchema> mapping = new LinkedHashMap<>();
        for (SchemaNode entry : discriminator.get("mapping").members()) {
            String text = entry.requiredText();
            SchemaNode target =
                    References.target(entry, text.matches("[^#/]+") ? "#" + holder.appendProperty(text) : text, root);
            if (target != null) {
                mapping.put(entry.name(), target(target));
            }
        }
        return mapping;
    }

    private Discriminator discriminator(
            JsonSchema owner, Map<String, JsonSchema> mapping, Map<JsonSchema, String> names) {
        SchemaNode keyword = root.at(owner.place()).get("discriminator");
        List<JsonSchema> listed = owner.composition.alternatives().stream()
                .map(Discriminator::namedBy)
                .toList();
        mapping.forEach((value, target) -> {
            if (!listed.isEmpty() && !listed.contains(target)) {
                keyword.get("mapping").get(value).fault(target + " is not among the schemas under oneOf or anyOf");
            }
        });
        // In Swagger 2 it is just the name.
        SchemaNode property = keyword.value().isTextual() ? keyword : keyword.get("propertyName");
        return new Discriminator(owner, property.requiredText(), mapping, names);
    }

    private @Nullable JsonSchema optional(SchemaNode keyword) {
        return keyword.isPresent() ? schema(keyword) : null;
    }

    private List<JsonSchema> alternatives(SchemaNode keyword) {
        if (keyword.value().isArray() && keyword.value().isEmpty()) {
            keyword.fault("at least one schema is required");
        }
        return list(keyword);
    }

    private List<JsonSchema> list(SchemaNode keyword) {
        List<JsonSchema> schemas = new ArrayList<>();
        for (SchemaNode item : keyword.items()) {
            schemas.add(schema(item));
        }
        return schemas;
    }

    private Map<String, JsonSchema> byName(SchemaNode keyword) {
        Map<String, JsonSchema> schemas = new LinkedHashMap<>();
        for (SchemaNode member : keyword.members()) {
            schemas.put(member.name(), schema(member));
        }
        return schemas;
    }
}
