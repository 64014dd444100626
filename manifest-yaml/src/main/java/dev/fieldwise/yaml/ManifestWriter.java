package dev.fieldwise.yaml;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Writes values so that kubectl reads them back the same. Members are sorted by name, as kubectl sorts them. */
public final class ManifestWriter {
    private ManifestWriter() {}

    /** The values as YAML documents. */
    public static String yaml(List<? extends JsonNode> documents) {
        return documents.stream()
                .map(document -> YamlOutput.write(document, false))
                .collect(joining("---\n"));
    }

    /** One document for people to read: members keep their order, and a short map or list takes one line. */
    public static String compactYaml(JsonNode document) {
        return YamlOutput.write(document, true);
    }

    /** The value as indented JSON, with a final line break. */
    public static String json(JsonNode value) {
        return JsonOutput.write(value);
    }
}
