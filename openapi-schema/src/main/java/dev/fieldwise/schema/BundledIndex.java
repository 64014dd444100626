package dev.fieldwise.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The kinds of Kubernetes itself. The index has one record a line, as a key, a tab and JSON, and a record is parsed only
 * when it is needed. A key is {@code release}, {@code kind:} and a kind, or {@code #/} and the name of a definition.
 */
final class BundledIndex {
    static final BundledIndex KUBERNETES = new BundledIndex("kubernetes-index.tsv");

    private static final String KIND = "kind:";
    private static final String OBJECT_META = "#/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";

    private final Map<String, String> records = new LinkedHashMap<>();
    private final Map<String, Definition> definitions = new ConcurrentHashMap<>();
    private final Map<String, Kind> kinds = new ConcurrentHashMap<>();
    private final SchemaReader reader = new SchemaReader(reference -> definitionAt(reference.text()));
    private final TopologyCompiler compiler = new TopologyCompiler(definitionAt(OBJECT_META));

    private BundledIndex(String resource) {
        try (InputStream index = requireNonNull(BundledIndex.class.getResourceAsStream(resource), resource)) {
            for (String line : new String(index.readAllBytes(), UTF_8).split("\n", 0)) {
                int tab = line.indexOf('\t');
                records.put(line.substring(0, tab), line.substring(tab + 1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String release() {
        return record("release").asText();
    }

    TopologyCompiler compiler() {
        return compiler;
    }

    Stream<String> kindKeys() {
        return records.keySet().stream().filter(key -> key.startsWith(KIND)).map(key -> key.substring(KIND.length()));
    }

    Optional<Kind> kind(String key) {
        return records.containsKey(KIND + key)
                ? Optional.of(kinds.computeIfAbsent(key, this::readKind))
                : Optional.empty();
    }

    Optional<Definition> definition(String name) {
        return records.containsKey("#/" + name) ? Optional.of(definitionAt("#/" + name)) : Optional.empty();
    }

    private Definition definitionAt(String key) {
        return definitions.computeIfAbsent(
                key, unused -> new Definition(key.substring(2), () -> reader.read(new Cursor(record(key)))));
    }

    private Kind readKind(String key) {
        JsonNode kind = record(KIND + key);
        Map<String, KindVersion> versions = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : kind.path("versions").properties()) {
            JsonNode version = entry.getValue();
            Schema schema = definitionAt(version.path("$ref").asText()).asReference();
            FieldPath replicas = version.has("scale") ? KindVersion.USUAL_REPLICAS : null;
            versions.put(
                    entry.getKey(),
                    new KindVersion(
                            entry.getKey(),
                            schema,
                            compiler.ofResource(schema),
                            true,
                            false,
                            version.has("status"),
                            replicas));
        }
        return new Kind(
                kind.path("group").asText(),
                kind.path("name").asText(),
                kind.path("plural").asText(),
                kind.path("namespaced").asBoolean(),
                true,
                versions);
    }

    private JsonNode record(String key) {
        return JsonText.parse(requireNonNull(records.get(key), key));
    }
}
