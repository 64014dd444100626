package dev.fieldwise.schema.internal.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells the definitions that a cluster published, which keep Kubernetes' rules, from those that follow OpenAPI's own. A cluster's
 * document is Swagger 2.0 or OpenAPI 3.0.0, and has Kubernetes' types in it. So may one that is written by hand, and there a
 * definition gives itself away by what no cluster publishes.
 */
public final class PublishedSchemas {
    private static final String KUBERNETES_TYPE = "io.k8s.";
    private static final Set<String> NEVER_PUBLISHED =
            Set.of(("const contains dependencies dependentRequired dependentSchemas discriminator if patternProperties"
                            + " prefixItems propertyNames unevaluatedItems unevaluatedProperties $dynamicRef")
                    .split(" "));

    private final String prefix;
    private final Map<String, List<String>> usersByName = new HashMap<>();

    private PublishedSchemas(String prefix) {
        this.prefix = prefix;
    }

    /** The names of the published ones among a document's definitions. */
    public static Set<String> among(SchemaNode definitions, JsonNode document) {
        Set<String> published = new HashSet<>();
        definitions.value().fieldNames().forEachRemaining(published::add);
        if (!(document.has("swagger") || document.path("openapi").asText().equals("3.0.0"))
                || published.stream().noneMatch(name -> name.startsWith(KUBERNETES_TYPE))) {
            return Set.of();
        }
        PublishedSchemas schemas = new PublishedSchemas("#" + definitions.pointer() + "/");
        Deque<String> plain = new ArrayDeque<>();
        JsonNodes.forEachEntry(definitions.value(), (name, schema) -> {
            if (!name.startsWith(KUBERNETES_TYPE) && !schemas.isStructural(schema, schema, name)) {
                plain.add(name);
            }
        });
        while (!plain.isEmpty()) {
            String name = plain.remove();
            if (published.remove(name)) {
                plain.addAll(schemas.usersByName.getOrDefault(name, List.of()));
            }
        }
        return published;
    }

    /** Whether a CRD could hold the schema. {@code structure} describes the same value outside of any {@code allOf}, {@code anyOf}, {@code oneOf} and {@code not}. */
    private boolean isStructural(JsonNode schema, JsonNode structure, String definition) {
        if (!schema.isObject()
                || schema.path("type").isArray()
                || schema.path("uniqueItems").booleanValue()
                || schema.properties().stream().anyMatch(keyword -> NEVER_PUBLISHED.contains(keyword.getKey()))) {
            return false;
        }
        JsonNode reference = schema.has("$ref") || schema.path("allOf").size() != 1
                ? schema.path("$ref")
                : schema.path("allOf").path(0).path("$ref");
        if (reference.isTextual()) {
            String target = reference.textValue();
            if (!target.startsWith(prefix) || target.indexOf('/', prefix.length()) >= 0) {
                return false;
            }
            usersByName
                    .computeIfAbsent(target.substring(prefix.length()), unused -> new ArrayList<>())
                    .add(definition);
            return !schema.has("properties");
        }
        for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
            if (!isBelow(property.getValue(), structure.path("properties").path(property.getKey()), definition)) {
                return false;
            }
        }
        return Stream.of("items", "additionalProperties")
                        .filter(keyword -> schema.path(keyword).isObject())
                        .allMatch(keyword -> isBelow(schema.path(keyword), structure.path(keyword), definition))
                && Stream.concat(
                                Stream.of("allOf", "anyOf", "oneOf")
                                        .flatMap(keyword -> JsonNodes.values(schema.path(keyword))),
                                Stream.ofNullable(schema.get("not")))
                        .allMatch(part -> onlyRestricts(part) && isStructural(part, structure, definition));
    }

    @SuppressWarnings("ReferenceEquality") // outside of combinations, a schema is its own structure
    private boolean isBelow(JsonNode schema, JsonNode structure, String definition) {
        return (schema == structure || (onlyRestricts(schema) && !schema.has("type")))
                && isStructural(schema, structure, definition);
    }

    /** A CRD's combinations give no types, but for the two of int-or-string, and no defaults or tags. */
    private static boolean onlyRestricts(JsonNode schema) {
        return (!schema.has("type")
                        || (schema.size() == 1 && schema.path("type").asText().matches("integer|string")))
                && schema.properties().stream()
                        .noneMatch(keyword -> keyword.getKey().matches("\\$ref|default|x-kubernetes-.*"));
    }
}
