package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.Tags;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The OpenAPI 3 document of one group version. kubectl reads from it that the server validates fields, which patches a kind takes,
 * and the merge keys for client-side apply.
 */
final class OpenApiWriter {
    private static final String KIND_TAG = "x-kubernetes-group-version-kind";
    private static final String SCHEMAS = "#/components/schemas/";

    private final ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.0.0");
    private final ObjectNode definitions = document.withObject("/components/schemas");

    private final Deque<Schema.Reference> referredTo = new ArrayDeque<>();

    private OpenApiWriter() {}

    static JsonNode document(List<Resource> resources) {
        OpenApiWriter writer = new OpenApiWriter();
        writer.document
                .putObject("info")
                .put("title", "Fieldwise")
                .put("version", resources.get(0).apiVersion());
        resources.forEach(writer::add);
        for (Schema.Reference next = writer.referredTo.poll(); next != null; next = writer.referredTo.poll()) {
            writer.define(next.name(), next.target());
        }
        return writer.document;
    }

    private void add(Resource resource) {
        Kind kind = resource.kind();
        String version = resource.apiVersion().substring(resource.apiVersion().indexOf('/') + 1);
        ObjectNode tag = document.objectNode()
                .put("group", kind.group())
                .put("version", version)
                .put("kind", kind.name());
        Schema schema = resource.version().schema();
        String name =
                schema.reference() != null ? schema.definitionName() : kind.group() + "." + version + "." + kind.name();
        define(name, schema.resolved()).withArrayProperty(KIND_TAG).add(tag);

        ObjectNode operations = document.withObjectProperty("paths")
                .putObject("/" + Discovery.pathOf(resource) + (kind.namespaced() ? "/namespaces/{namespace}/" : "/")
                        + kind.plural() + "/{name}");
        for (String method : List.of("get", "patch")) {
            ObjectNode operation = operations
                    .putObject(method)
                    .put("x-kubernetes-action", method)
                    .set(KIND_TAG, tag);
            operation
                    .withObjectProperty("responses")
                    .putObject("200")
                    .put("description", "OK")
                    .putObject("content")
                    .putObject("application/json")
                    .putObject("schema")
                    .put("$ref", SCHEMAS + name);
        }
        ObjectNode patch = operations.withObjectProperty("patch");
        for (String parameter : List.of("dryRun", "fieldManager", "fieldValidation", "force")) {
            patch.withArrayProperty("parameters")
                    .addObject()
                    .put("name", parameter)
                    .put("in", "query")
                    .putObject("schema")
                    .put("type", parameter.equals("force") ? "boolean" : "string");
        }
        PatchTypes.VERBS.forEach((type, verb) -> {
            if (kind.builtIn() || verb != Verb.STRATEGIC_PATCH) {
                patch.withObject("/requestBody/content")
                        .putObject(type)
                        .putObject("schema")
                        .put("type", "object");
            }
        });
    }

    private ObjectNode define(String name, Schema schema) {
        if (!definitions.has(name)) {
            write(schema, definitions.putObject(name));
        }
        return definitions.withObjectProperty(name);
    }

    private void write(Schema schema, ObjectNode node) {
        Schema.Reference reference = schema.reference();
        if (reference != null) {
            referredTo.add(reference);
            node.putArray("allOf").addObject().put("$ref", SCHEMAS + reference.name());
        }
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
                .put("x-kubernetes-int-or-string", tags.intOrString())
                .removeIf(value -> value.equals(BooleanNode.FALSE) || "".equals(value.textValue()));
        tags.listMapKeys()
                .forEach(key ->
                        node.withArrayProperty("x-kubernetes-list-map-keys").add(key));
        schema.constraints()
                .required()
                .forEach(name -> node.withArrayProperty("required").add(name));
        schema.constraints()
                .allowed()
                .forEach(value -> node.withArrayProperty("enum").add(value));
        Optional.ofNullable(schema.defaultValue()).ifPresent(value -> node.set("default", value));
        Optional.ofNullable(schema.items()).ifPresent(items -> write(items, node.putObject("items")));
        Optional.ofNullable(schema.additionalProperties())
                .ifPresent(values -> write(values, node.putObject("additionalProperties")));
        schema.properties()
                .forEach((name, property) ->
                        write(property, node.withObjectProperty("properties").putObject(name)));
    }
}
