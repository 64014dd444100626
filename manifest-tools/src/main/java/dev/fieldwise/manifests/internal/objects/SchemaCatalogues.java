package dev.fieldwise.manifests.internal.objects;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ManifestLoader;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds kinds in folders of JSON schemas, as kubeconform's users keep them. Each such schema was cut out of a CRD, and is made one again. */
public final class SchemaCatalogues implements BiFunction<String, String, Optional<Kind>> {
    private static final Pattern FILE = Pattern.compile("([a-z0-9]+)_(v\\w+)\\.json");
    private static final Pattern GROUP = Pattern.compile("[a-z0-9-]+(\\.[a-z0-9-]+)+");

    private final List<Path> folders;
    private final Schemas bundled;
    private final Map<List<String>, Optional<Kind>> kinds = new ConcurrentHashMap<>();

    SchemaCatalogues(List<Path> folders, Schemas bundled) {
        this.folders = folders;
        this.bundled = bundled;
    }

    /** A folder of whole CRDs with such names is none. */
    public static boolean isOne(Path folder) {
        return entriesOf(folder, GROUP)
                .flatMap(group -> entriesOf(group, FILE).limit(1))
                .findFirst()
                .filter(file -> !Schemas.isSchemaDocument(read(file)))
                .isPresent();
    }

    @Override
    public Optional<Kind> apply(String group, String name) {
        return kinds.computeIfAbsent(
                List.of(group, name),
                unused -> GROUP.matcher(group).matches()
                                && bundled.find(group + "/", name).isEmpty()
                        ? load(group, name)
                        : Optional.empty());
    }

    private Optional<Kind> load(String group, String name) {
        Pattern ofKind = Pattern.compile(Pattern.quote(name.toLowerCase(Locale.ROOT)) + "_v\\w+\\.json");
        Map<String, Path> byVersion = new TreeMap<>();
        folders.forEach(folder -> entriesOf(folder.resolve(group), ofKind)
                .forEach(file -> byVersion.put(
                        FILE.matcher(String.valueOf(file.getFileName())).replaceFirst("$2"), file)));
        if (byVersion.isEmpty()) {
            return Optional.empty();
        }
        ObjectNode crd = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", "apiextensions.k8s.io/v1")
                .put("kind", "CustomResourceDefinition");
        // A catalogue tells neither the scope, nor how versions are converted.
        ObjectNode spec = crd.putObject("spec")
                .put("group", group)
                .put("scope", name.startsWith("Cluster") ? "Cluster" : "Namespaced");
        spec.putObject("names").put("kind", name);
        spec.putObject("conversion").put("strategy", "Unknown");
        byVersion.forEach((version, file) -> {
            JsonNode schema = asInCrd(read(file));
            ObjectNode item = spec.withArrayProperty("versions").addObject().put("name", version);
            item.putObject("schema").set("openAPIV3Schema", schema);
            if (schema.path("properties").has("status")) {
                item.putObject("subresources").putObject("status");
            }
        });
        try {
            return bundled.with(crd).find(group + "/", name);
        } catch (InvalidSchemaException e) {
            throw new BadInputException(
                    byVersion.values().stream().map(Path::toString).collect(joining(" or "))
                            + ": this cannot serve as the schema of a custom kind: "
                            + e.faults().get(0));
        }
    }

    /** It undoes, in place, what the converters add: every map is closed, and a type may be a choice. */
    private static JsonNode asInCrd(JsonNode given) {
        if (given instanceof ObjectNode schema) {
            if (schema.has("properties") && schema.path("additionalProperties").equals(BooleanNode.FALSE)) {
                schema.remove("additionalProperties");
            }
            Set<String> types =
                    new HashSet<>(schema.path("type").isArray() ? Members.texts(schema.get("type")) : List.of());
            if (!schema.has("type")
                    && JsonNodes.values(schema.path("oneOf"))
                            .allMatch(choice -> choice.size() == 1 && choice.has("type"))) {
                schema.path("oneOf")
                        .forEach(choice -> types.addAll(
                                choice.get("type").isArray()
                                        ? Members.texts(choice.get("type"))
                                        : List.of(choice.get("type").asText())));
            }
            if (!types.isEmpty()) {
                schema.remove(List.of("type", "oneOf"));
                schema.put(
                        "nullable",
                        types.remove("null") || schema.path("nullable").asBoolean());
                if (types.size() == 1) {
                    schema.put("type", types.iterator().next());
                } else {
                    schema.put(
                            types.equals(Set.of("string", "integer"))
                                    ? "x-kubernetes-int-or-string"
                                    : "x-kubernetes-preserve-unknown-fields",
                            true);
                }
            }
            schema.path("properties").forEach(SchemaCatalogues::asInCrd);
            Stream.of("items", "additionalProperties").map(schema::path).forEach(SchemaCatalogues::asInCrd);
        }
        return given;
    }

    private static JsonNode read(Path file) {
        return new ManifestLoader()
                .plain().read(file).requireReadable().documents().stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(file + ": it holds no schema"))
                        .value();
    }

    private static Stream<Path> entriesOf(Path folder, Pattern name) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .filter(name.asMatchPredicate())
                .sorted()
                .map(folder::resolve);
    }
}
