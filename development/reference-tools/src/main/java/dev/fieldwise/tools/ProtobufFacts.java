package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the field numbers in kube-apiserver's binary to the JSON names in its OpenAPI, and fails if a name is left over. */
final class ProtobufFacts {

    private static final String META = "k8s.io.apimachinery.pkg.apis.meta.";

    /** The OpenAPI of no group version lists these. A star is any API version. */
    private static final Map<String, String> UNLISTED_KINDS = Map.of(
            "*/APIVersions", META + "v1.APIVersions",
            "*/APIGroup", META + "v1.APIGroup",
            "*/APIGroupList", META + "v1.APIGroupList",
            "*/PartialObjectMetadata", META + "v1.PartialObjectMetadata",
            "*/PartialObjectMetadataList", META + "v1.PartialObjectMetadataList",
            "meta.k8s.io/v1beta1/PartialObjectMetadataList", META + "v1beta1.PartialObjectMetadataList");

    private final Descriptors descriptors;
    private final Map<String, JsonNode> definitions = new TreeMap<>();
    private final Map<String, JsonNode> rows = new TreeMap<>();

    private ProtobufFacts(Descriptors descriptors, List<JsonNode> openApiDocuments) {
        this.descriptors = descriptors;
        openApiDocuments.forEach(document ->
                JsonNodes.forEachEntry(document.at("/components/schemas"), (name, schema) -> {
                    if (name.startsWith("io.k8s.")) {
                        definitions.put(name.replace("io.k8s.", "k8s.io.").replace('-', '_'), schema);
                    }
                }));
    }

    static String table(ApiServer server) throws IOException {
        Path program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "kube-apiserver"))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IOException("kube-apiserver is not on the PATH"));
        return new ProtobufFacts(new Descriptors(Files.readAllBytes(program)), server.openApiDocuments()).table();
    }

    private String table() {
        UNLISTED_KINDS.forEach(this::addKind);
        definitions.forEach((message, schema) -> {
            for (JsonNode kind : schema.path("x-kubernetes-group-version-kind")) {
                String group = kind.path("group").asText();
                String apiVersion = (group.isEmpty() ? "" : group + "/")
                        + kind.path("version").asText();
                addKind(
                        (message.startsWith(META) ? "*" : apiVersion) + "/"
                                + kind.path("kind").asText(),
                        message);
            }
        });
        return rows.entrySet().stream()
                .map(row -> row.getKey() + "\t" + CompactJson.UNSORTED.print(row.getValue()) + "\n")
                .collect(Collectors.joining());
    }

    private void addKind(String kind, String message) {
        rows.put("kind:" + kind, TextNode.valueOf(shortName(message)));
        add(message);
    }

    private void add(String message) {
        if (rows.containsKey(shortName(message))) {
            return;
        }
        List<String> properties = JsonValues.sortedNames(
                definitions.getOrDefault(message, MissingNode.getInstance()).path("properties"));
        Set<String> left = new TreeSet<>(properties);
        left.removeAll(describe(message, properties));
        left.removeAll(Set.of("apiVersion", "kind"));
        if (!left.isEmpty()) {
            throw new IllegalStateException(message + " has no numbers for " + left);
        }
    }

    /** Writes the row of a message, and returns the properties that it covers. Without any, it keeps its own names. */
    private Set<String> describe(String message, List<String> properties) {
        ObjectNode row = JsonNodeFactory.instance.objectNode();
        rows.put(shortName(message), row);
        Set<String> covered = new HashSet<>();
        for (Descriptors.Field field : descriptors.fieldsOf(message)) {
            Optional<String> property = properties.isEmpty()
                    ? Optional.of(field.name())
                    : properties.stream()
                            .filter(name -> name.replaceAll("\\W", "").equalsIgnoreCase(field.name()))
                            .findFirst();
            if (property.isPresent()) {
                row.put(property.get(), field.number() + " " + shapeAndType(message, field));
                covered.add(property.get());
            } else if (field.isMessage() && !field.repeated() && !field.pointer()) {
                row.put(field.name(), field.number() + " inline " + shortName(field.type()));
                covered.addAll(describe(field.type(), properties));
            } else {
                throw new IllegalStateException(message + " has no JSON name for " + field.name());
            }
        }
        return covered;
    }

    private String shapeAndType(String owner, Descriptors.Field field) {
        boolean isMap = field.type().startsWith(owner + ".");
        Descriptors.Field content = isMap ? descriptors.fieldsOf(field.type()).get(1) : field;
        if (content.isMessage()) {
            add(content.type());
        }
        // Go holds bytes as a slice, which JSON leaves out when it is empty.
        boolean isPointer = field.pointer() && !field.type().equals("bytes");
        return (isMap ? "map " : field.repeated() ? "list " : isPointer ? "pointer " : "value ")
                + shortName(content.type());
    }

    /** Such as {@code core.v1.Pod}. */
    private static String shortName(String type) {
        return type.replaceFirst(".*\\.(\\w+\\.\\w+\\.\\w+)$", "$1");
    }
}
