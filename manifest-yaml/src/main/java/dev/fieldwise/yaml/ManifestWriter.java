package dev.fieldwise.yaml;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.Cores;
import java.util.List;

/** Writes values so that kubectl reads them back the same. Members are sorted by name, as kubectl sorts them. Every method throws {@link IllegalArgumentException} for values that are nested more than 512 deep. */
public final class ManifestWriter {
    /** A report may hold the deepest value that can be read. */
    private static final int DEPTH = 2 * ReaderLimits.DEPTH;

    private ManifestWriter() {}

    /** The values as YAML documents. */
    public static String yaml(List<? extends JsonNode> documents) {
        documents.forEach(document -> writable(document, 0));
        return Cores.share(documents)
                .map(document -> YamlOutput.write(document, false))
                .collect(joining("---\n"));
    }

    /** One document for people to read: members keep their order, and a short map or list takes one line. */
    public static String compactYaml(JsonNode document) {
        return YamlOutput.write(writable(document, 0), true);
    }

    /** The value as indented JSON, with a final line break. */
    public static String json(JsonNode value) {
        return JsonOutput.write(writable(value, 0));
    }

    private static JsonNode writable(JsonNode value, int depth) {
        if (depth > DEPTH) {
            throw new IllegalArgumentException("values are nested more than " + DEPTH + " deep");
        }
        if (value.isContainerNode()) {
            for (JsonNode child : value) {
                writable(child, depth + 1);
            }
        }
        return value;
    }
}
