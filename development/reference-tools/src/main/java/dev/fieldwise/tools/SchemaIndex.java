package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Boils OpenAPI v3 documents down to the index that {@code openapi-schema} bundles. */
final class SchemaIndex {

    private static final String KIND_TAG = "x-kubernetes-group-version-kind";
    private static final String REFERENCE = "#/components/schemas/";
    private static final List<String> NEEDLESS = List.of("description", KIND_TAG, "x-kubernetes-unions");

    private final Map<String, JsonNode> published = new HashMap<>();
    private final SortedMap<String, ObjectNode> kinds = new TreeMap<>();
    private final SortedMap<String, JsonNode> definitions = new TreeMap<>();

    private SchemaIndex() {}

    static String of(List<JsonNode> documents, List<JsonNode> resourceLists) {
        SchemaIndex index = new SchemaIndex();
        // A document also holds the kinds that it only refers to, such as a claim template's, and has no routes for
        // them.
        Schemas schemas = Schemas.kubernetes();
        for (JsonNode document : documents) {
            schemas = schemas.with(document);
        }
        for (JsonNode document : documents) {
            index.add(document, schemas);
        }
        resourceLists.forEach(index::addNames);
        StringBuilder text = new StringBuilder();
        index.kinds.forEach((key, kind) -> text.append("kind:" + key + "\t" + CompactJson.READABLE.print(kind) + "\n"));
        index.definitions.forEach(
                (name, schema) -> text.append("#/" + name + "\t" + CompactJson.READABLE.print(schema) + "\n"));
        return text.toString();
    }

    private void add(JsonNode document, Schemas schemas) {
        Set<Map.Entry<String, JsonNode>> all =
                document.at("/components/schemas").properties();
        all.forEach(definition -> published.put(definition.getKey(), definition.getValue()));
        for (Map.Entry<String, JsonNode> definition : all) {
            boolean isObject = definition
                    .getValue()
                    .at("/properties/metadata/allOf/0/$ref")
                    .asText()
                    .endsWith(".ObjectMeta");
            // The kinds of CRDs are named after their group, and are not Kubernetes' own.
            if (isObject
                    && definition.getKey().matches("io\\.k8s\\.(api|apiextensions-apiserver|kube-aggregator)\\..*")) {
                definition.getValue().path(KIND_TAG).forEach(tag -> addKind(schemas, tag, definition.getKey()));
            }
        }
    }

    private void addKind(Schemas schemas, JsonNode tag, String definition) {
        String apiVersion =
                (tag.path("group").asText() + "/" + tag.path("version").asText()).replaceFirst("^/", "");
        Kind kind = schemas.find(apiVersion, tag.path("kind").asText()).orElseThrow();
        KindVersion version = requireNonNull(kind.versions().get(apiVersion));
        ObjectNode entry = kinds.computeIfAbsent(kind.toString(), unused -> JsonNodeFactory.instance.objectNode())
                .put("group", kind.group())
                .put("name", kind.name())
                .put("plural", kind.plural())
                .put("namespaced", kind.namespaced())
                .withObjectProperty("versions")
                .putObject(apiVersion)
                .put("$ref", include(definition));
        if (version.hasStatus()) {
            entry.put("status", true);
        }
        if (version.scaling() != null) {
            entry.put("scale", true);
        }
    }

    /** Only discovery knows the other names of a kind. */
    private void addNames(JsonNode resourceList) {
        String group = Kind.groupOf(resourceList.path("groupVersion").asText());
        for (JsonNode resource : resourceList.path("resources")) {
            ObjectNode kind = kinds.get(resource.path("kind").asText() + (group.isEmpty() ? "" : "." + group));
            if (kind != null && kind.path("plural").equals(resource.path("name"))) {
                kind.setAll(JsonValues.shallowCopy(resource).retain("shortNames", "categories"));
            }
        }
    }

    /** Adds a definition and all that it needs, and gives its key. */
    private String include(String name) {
        if (!definitions.containsKey(name)) {
            ObjectNode schema = requireNonNull(published.get(name), name).deepCopy();
            definitions.put(name, schema);
            compact(schema);
        }
        return "#/" + name;
    }

    private void compact(JsonNode node) {
        if (!(node instanceof ObjectNode schema)) {
            return;
        }
        schema.remove(NEEDLESS);
        if (schema.path("allOf").size() == 1) {
            schema.setAll((ObjectNode) schema.remove("allOf").get(0));
        }
        if (schema.has("$ref")) {
            schema.put("$ref", include(schema.get("$ref").asText().substring(REFERENCE.length())));
        }
        schema.path("properties").forEach(this::compact);
        compact(schema.path("items"));
        compact(schema.path("additionalProperties"));
    }
}
