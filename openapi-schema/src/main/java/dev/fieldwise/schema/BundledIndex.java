package dev.fieldwise.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.reading.SchemaReader;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.internal.topology.TopologyCompiler;
import dev.fieldwise.schema.model.Schema;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The kinds of one release of Kubernetes. A key of the index is {@code kind:} and a kind, or {@code #/} and the name of a definition.
 */
final class BundledIndex {
    private static final Map<ReleaseNumber, BundledIndex> BY_RELEASE = new ConcurrentHashMap<>();

    private static final String KIND = "kind:";
    private static final String OBJECT_META = "#/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";

    private final JsonLines records;
    private final Map<String, Definition> definitions = new ConcurrentHashMap<>();
    private final Map<String, Kind> kinds = new ConcurrentHashMap<>();
    private final SchemaReader reader = new SchemaReader(reference -> definitionAt(reference.text()));
    private final TopologyCompiler compiler = new TopologyCompiler(definitionAt(OBJECT_META), this::definition);

    private BundledIndex(ReleaseNumber release) {
        records = release.table("kubernetes-index", file -> BundledIndex.class.getResourceAsStream(file));
    }

    static BundledIndex of(ReleaseNumber release) {
        return BY_RELEASE.computeIfAbsent(release, BundledIndex::new);
    }

    TopologyCompiler compiler() {
        return compiler;
    }

    Stream<String> kindKeys() {
        return records.keys().stream().filter(key -> key.startsWith(KIND)).map(key -> key.substring(KIND.length()));
    }

    Optional<Kind> kind(String key) {
        return records.keys().contains(KIND + key)
                ? Optional.of(kinds.computeIfAbsent(key, this::readKind))
                : Optional.empty();
    }

    Optional<Definition> definition(String name) {
        return records.keys().contains("#/" + name) ? Optional.of(definitionAt("#/" + name)) : Optional.empty();
    }

    private Definition definitionAt(String key) {
        return definitions.computeIfAbsent(
                key, unused -> new Definition(key.substring(2), () -> reader.read(new SchemaNode(records.get(key)))));
    }

    private Kind readKind(String key) {
        JsonNode kind = records.get(KIND + key);
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : kind.path("versions").properties()) {
            JsonNode version = entry.getValue();
            Schema schema = definitionAt(version.path("$ref").asText()).asReference();
            KindVersion.Scaling scaling = version.has("scale") ? KindVersion.Scaling.USUAL : null;
            versions.put(
                    entry.getKey(),
                    new KindVersion(
                            entry.getKey(),
                            schema,
                            compiler.ofResource(schema),
                            true,
                            false,
                            version.has("status"),
                            scaling,
                            null));
        }
        return new Kind(
                kind.path("group").asText(),
                kind.path("name").asText(),
                kind.path("plural").asText(),
                new SchemaNode(kind).get("shortNames").texts(),
                new SchemaNode(kind).get("categories").texts(),
                kind.path("namespaced").asBoolean(),
                true,
                versions,
                Kind.Conversion.UNKNOWN);
    }
}
