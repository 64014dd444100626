package dev.fieldwise.server.internal.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The named schemas of an OpenAPI 3 document. Adding one adds all that it refers to. */
public final class ComponentSchemas {
    static final String PREFIX = "#/components/schemas/";

    private static final String LIST_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta";

    private final ObjectNode byName;
    private final Deque<Schema.Reference> referredTo = new ArrayDeque<>();
    private final Map<Schema.Reference, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public ComponentSchemas(ObjectNode byName) {
        this.byName = byName;
    }

    public static ObjectNode reference(String name) {
        return JsonNodeFactory.instance.objectNode().put("$ref", PREFIX + name);
    }

    /** Two documents may each have a definition of one name. Only Kubernetes' own types are the same everywhere. */
    public String nameOf(Schema.Reference definition) {
        return names.computeIfAbsent(definition, unused -> {
            String wanted = definition.name().replaceAll("[^\\w.-]", "_");
            String name = wanted;
            for (int count = 2; !wanted.startsWith("io.k8s.") && !taken.add(name); count++) {
                name = wanted + "_" + count;
            }
            return name;
        });
    }

    /** If there is one of this name already, it gives that. */
    public ObjectNode add(String name, Schema schema) {
        if (!byName.has(name)) {
            write(schema, byName.putObject(name));
        }
        for (Schema.Reference next = referredTo.poll(); next != null; next = referredTo.poll()) {
            if (!byName.has(nameOf(next))) {
                write(next.target(), byName.putObject(nameOf(next)));
            }
        }
        return byName.withObjectProperty(name);
    }

    /** A CRD's schema with all its keywords, and with the fields that every object has. */
    public ObjectNode addCustom(String name, JsonNode declared, Schema metadata) {
        ObjectNode schema = (ObjectNode) JsonValues.deepCopy(declared);
        complete(schema, metadata.definitionName());
        completeKind(schema, metadata);
        byName.set(name, schema);
        return schema;
    }

    /** Gives a kind's schema the fields that every object has, which an OpenAPI document of one's own need not declare. */
    public void completeKind(ObjectNode schema, Schema metadata) {
        add(metadata.definitionName(), metadata.resolved());
        addHeader(schema, metadata.definitionName());
    }

    public ObjectNode addList(String name, String item) {
        ObjectNode fields = byName.putObject(LIST_META).put("type", "object").putObject("properties");
        fields.putObject("remainingItemCount").put("type", "integer").put("format", "int64");
        List.of("continue", "resourceVersion", "selfLink")
                .forEach(field -> fields.putObject(field).put("type", "string"));

        ObjectNode list = byName.putObject(name).put("type", "object");
        list.putArray("required").add("items");
        list.withObject("/properties/items").put("type", "array").set("items", reference(item));
        addHeader(list, LIST_META);
        return list;
    }

    private static void addHeader(ObjectNode schema, String metadata) {
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.putObject("apiVersion").put("type", "string");
        properties.putObject("kind").put("type", "string");
        properties.putObject("metadata").putArray("allOf").add(reference(metadata));
    }

    /** Spells out in plain OpenAPI what Kubernetes' extensions imply. */
    private static void complete(JsonNode node, String metadata) {
        if (!(node instanceof ObjectNode schema)) {
            return;
        }
        schema.path("properties").forEach(property -> complete(property, metadata));
        complete(schema.path("items"), metadata);
        complete(schema.path("additionalProperties"), metadata);
        schema.remove(List.of("example", "externalDocs"));
        if (schema.path("x-kubernetes-int-or-string").asBoolean() && !schema.has("anyOf")) {
            List.of("integer", "string")
                    .forEach(type ->
                            schema.withArrayProperty("anyOf").addObject().put("type", type));
        }
        if (schema.path("x-kubernetes-embedded-resource").asBoolean()) {
            addHeader(schema, metadata);
            ArrayNode required = schema.withArrayProperty("required");
            JsonNodes.removeIf(required, name -> name.asText().matches("kind|apiVersion"));
            required.add("kind").add("apiVersion");
        }
    }

    private void write(Schema schema, ObjectNode node) {
        Tags tags = schema.tags();
        node.put("type", schema.type() == Schema.Type.ANY ? "" : schema.type().toString())
                .put("format", schema.format())
                .put("description", schema.description())
                .put("nullable", schema.nullable())
                .put("x-kubernetes-list-type", tags.listType())
                .put("x-kubernetes-map-type", tags.mapType())
                .put("x-kubernetes-patch-strategy", String.join(",", tags.patchStrategy()))
                .put("x-kubernetes-patch-merge-key", tags.patchMergeKey())
                .put("x-kubernetes-preserve-unknown-fields", tags.preserveUnknownFields())
                .put("x-kubernetes-embedded-resource", tags.embeddedResource())
                .put("x-kubernetes-int-or-string", tags.intOrString());
        JsonNodes.removeIf(node, value -> value.equals(BooleanNode.FALSE) || "".equals(value.textValue()));
        tags.listMapKeys()
                .forEach(key ->
                        node.withArrayProperty("x-kubernetes-list-map-keys").add(key));
        write(schema.constraints(), node);
        Optional.ofNullable(schema.defaultValue()).ifPresent(value -> node.set("default", value));
        Optional.ofNullable(schema.items()).ifPresent(items -> write(items, node.putObject("items")));
        Optional.ofNullable(schema.additionalProperties())
                .ifPresent(values -> write(values, node.putObject("additionalProperties")));
        schema.properties()
                .forEach((name, property) ->
                        write(property, node.withObjectProperty("properties").putObject(name)));
        Optional.ofNullable(schema.reference()).ifPresent(reference -> write(reference, node));
    }

    /** OpenAPI 3.0 allows nothing beside a {@code $ref}. */
    private void write(Schema.Reference reference, ObjectNode node) {
        referredTo.add(reference);
        if (node.isEmpty()) {
            node.setAll(reference(nameOf(reference)));
        } else {
            node.putArray("allOf").add(reference(nameOf(reference)));
        }
    }

    private void write(Constraints constraints, ObjectNode node) {
        constraints
                .required()
                .forEach(name -> node.withArrayProperty("required").add(name));
        constraints.allowed().forEach(value -> node.withArrayProperty("enum").add(value));
        write(constraints.minimum(), "minimum", "exclusiveMinimum", node);
        write(constraints.maximum(), "maximum", "exclusiveMaximum", node);
        write(constraints.length(), "Length", node);
        write(constraints.items(), "Items", node);
        write(constraints.properties(), "Properties", node);
        Optional.ofNullable(constraints.multipleOf()).ifPresent(factor -> node.put("multipleOf", factor));
        Optional.ofNullable(constraints.pattern()).ifPresent(pattern -> node.put("pattern", pattern.toString()));
        Optional.ofNullable(constraints.not()).ifPresent(not -> write(not, node.putObject("not")));
        write(constraints.allOf(), "allOf", node);
        write(constraints.anyOf(), "anyOf", node);
        write(constraints.oneOf(), "oneOf", node);
    }

    private void write(List<Schema> schemas, String keyword, ObjectNode node) {
        schemas.forEach(each -> write(each, node.withArrayProperty(keyword).addObject()));
    }

    private static void write(Constraints.@Nullable Bound bound, String keyword, String exclusive, ObjectNode node) {
        if (bound != null) {
            node.put(keyword, bound.value());
            if (bound.exclusive()) {
                node.put(exclusive, true);
            }
        }
    }

    private static void write(Constraints.Count count, String what, ObjectNode node) {
        if (count.least() > 0) {
            node.put("min" + what, count.least());
        }
        if (count.most() < Long.MAX_VALUE) {
            node.put("max" + what, count.most());
        }
    }
}
