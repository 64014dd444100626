package dev.fieldwise.schema;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.internal.outline.OutlineIndex;
import dev.fieldwise.schema.internal.plain.JsonSchemaReader;
import dev.fieldwise.schema.internal.reading.PublishedSchemas;
import dev.fieldwise.schema.internal.reading.References;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.reading.SchemaReader;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.internal.topology.TopologyCompiler;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the definitions and kinds of an OpenAPI 3, Swagger 2 or JSON Schema document. */
final class OpenApiDocument {
    private static final String KIND_TAG = "x-kubernetes-group-version-kind";

    private final SchemaNode root;
    private final Map<String, Definition> byPointer = new HashMap<>();
    private final List<Map.Entry<Definition, SchemaNode>> found = new ArrayList<>();
    private final Map<Definition, SchemaNode> named = new LinkedHashMap<>();
    private final SchemaReader reader = new SchemaReader(this::link);

    OpenApiDocument(SchemaNode root) {
        this.root = root;
        JsonPointer holder = JsonPointer.compile(
                root.value().has("openapi")
                        ? "/components/schemas"
                        : root.value().has("$defs") ? "/$defs" : "/definitions");
        List<SchemaNode> nodes = new ArrayList<>(root.at(holder).members());
        if (References.isJsonSchema(root.value())) {
            nodes.add(root);
        }
        Set<String> published = PublishedSchemas.among(root.at(holder), root.value());
        List<SchemaNode> others =
                nodes.stream().filter(node -> !published.contains(node.name())).toList();
        Map<String, Definition> plain =
                others.isEmpty() ? Map.of() : OutlineIndex.of(new JsonSchemaReader(root, holder).read(others), root);
        for (SchemaNode node : nodes) {
            named.put(
                    published.contains(node.name())
                            ? definition(node)
                            : requireNonNull(plain.get(node.path().isEmpty() ? References.ROOT : node.name())),
                    node);
        }
        // Read everything now, so that a fault shows at once. The list grows as references turn up.
        for (int index = 0; index < found.size(); index++) {
            requireNonNull(found.get(index).getKey().target());
        }
        References<Schema> chains = new References<>(OpenApiDocument::partsOf);
        found.forEach(definition -> chains.require(definition.getKey().target(), definition::getValue));
    }

    static boolean matches(JsonNode document) {
        return document.has("openapi") || document.has("swagger");
    }

    /** The named definitions, and where they stand. */
    Map<Definition, SchemaNode> definitions() {
        return named;
    }

    /**
     * One kind for each version that a definition is tagged with. What the document's paths do not tell comes from the
     * kind as it was known before.
     */
    List<Kind> kinds(TopologyCompiler compiler, Function<String, Optional<Kind>> known) {
        Map<String, String> urls = objectUrls();
        List<Kind> kinds = new ArrayList<>();
        named.forEach((definition, node) -> {
            if (!node.get(KIND_TAG).isPresent()) {
                return;
            }
            Schema schema = definition.asReference();
            Schema metadata = schema.resolved().properties().get("metadata");
            if (metadata != null && metadata.definitionName().endsWith(".ListMeta")) {
                return;
            }
            SchemaNode tags = node.get(KIND_TAG);
            for (SchemaNode tag : tags.value().isObject() ? List.of(tags) : tags.items()) {
                String group = tag.get("group").text();
                String name = tag.get("kind").requiredText();
                String apiVersion = Kind.apiVersion(group, tag.get("version").requiredText());
                Optional<Kind> before = known.apply(Kind.key(group, name));
                String url = urls.get(identity(tag.value()));
                Routes routes = url != null ? routesAt(url) : Routes.of(before, apiVersion);
                KindVersion version = new KindVersion(
                        apiVersion,
                        schema,
                        compiler.ofResource(schema),
                        true,
                        false,
                        routes.hasStatus,
                        routes.scaling,
                        null);
                kinds.add(new Kind(
                        group,
                        name,
                        routes.plural,
                        before.map(Kind::shortNames).orElse(List.of()),
                        before.map(Kind::categories).orElse(List.of()),
                        routes.namespaced,
                        before.map(Kind::builtIn).orElse(false),
                        Map.of(apiVersion, version),
                        before.map(Kind::conversion).orElse(Kind.Conversion.UNKNOWN)));
            }
        });
        return kinds;
    }

    /** The URL that reads one object of each kind and version, or failing that the one that creates it. */
    private Map<String, String> objectUrls() {
        Map<String, String> urls = new HashMap<>();
        for (Map.Entry<String, JsonNode> path : root.value().path("paths").properties()) {
            JsonNode creation = path.getValue().path("post").path(KIND_TAG);
            if (creation.isObject() && !path.getKey().contains("{name}")) {
                urls.putIfAbsent(identity(creation), path.getKey() + "/{name}");
            }
            JsonNode reading = path.getValue().path("get").path(KIND_TAG);
            if (reading.isObject()
                    && path.getKey().endsWith("/{name}")
                    && !path.getKey().contains("/watch/")) {
                urls.put(identity(reading), path.getKey());
            }
        }
        return urls;
    }

    private Routes routesAt(String url) {
        JsonNode paths = root.value().path("paths");
        String collection = url.substring(0, url.lastIndexOf('/'));
        return new Routes(
                collection.substring(collection.lastIndexOf('/') + 1),
                url.contains("/{namespace}/"),
                paths.has(url + "/status"),
                paths.has(url + "/scale") ? KindVersion.Scaling.USUAL : null);
    }

    private static String identity(JsonNode tag) {
        return tag.path("group").asText() + "/" + tag.path("version").asText() + "/"
                + tag.path("kind").asText();
    }

    /** The other schemas of the very same value. */
    private static List<Schema> partsOf(Schema schema) {
        Constraints constraints = schema.constraints();
        List<Schema> parts = new ArrayList<>(constraints.allOf());
        parts.addAll(constraints.anyOf());
        parts.addAll(constraints.oneOf());
        Optional.ofNullable(constraints.not()).ifPresent(parts::add);
        Optional.ofNullable(schema.reference()).ifPresent(reference -> parts.add(reference.target()));
        return parts;
    }

    private @Nullable Definition link(SchemaNode reference) {
        SchemaNode target = References.target(reference, reference.text(), root);
        return target == null ? null : definition(target);
    }

    private Definition definition(SchemaNode node) {
        return byPointer.computeIfAbsent(node.path(), unused -> {
            Definition definition = new Definition(node.name(), () -> reader.read(node));
            found.add(Map.entry(definition, node));
            return definition;
        });
    }

    private record Routes(String plural, boolean namespaced, boolean hasStatus, KindVersion.@Nullable Scaling scaling) {
        static Routes of(Optional<Kind> kind, String apiVersion) {
            Optional<KindVersion> version = kind.map(known -> known.versions().get(apiVersion));
            return new Routes(
                    kind.map(Kind::plural).orElse(""),
                    kind.map(Kind::namespaced).orElse(true),
                    version.map(KindVersion::hasStatus).orElse(false),
                    version.map(KindVersion::scaling).orElse(null));
        }
    }
}
