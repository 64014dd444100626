package dev.fieldwise.fuzz;

import static dev.fieldwise.fuzz.Fuzz.check;
import static dev.fieldwise.fuzz.Fuzz.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Reading, writing and merging files. */
final class Yaml {
    private static final ManifestReader READER = new ManifestReader(warning -> {});

    private Yaml() {}

    /** Its documents, or none if it is not YAML. */
    static List<JsonNode> documents(String text) {
        return unlessRefused(ManifestException.class, () -> READER.values("", text))
                .orElse(List.of());
    }

    static void readAndWrite(String text) {
        for (JsonNode value : documents(text)) {
            check(
                    READER.values("", ManifestWriter.yaml(List.of(value))).equals(List.of(value)),
                    "written YAML reads back");
            check(READER.values("", ManifestWriter.json(value)).equals(List.of(value)), "written JSON reads back");
        }
        unlessRefused(ManifestException.class, () -> READER.read("", text));
        JsonNode string = TextNode.valueOf(text);
        check(READER.values("", ManifestWriter.yaml(List.of(string))).equals(List.of(string)), "any string reads back");
    }

    /** Lines of {@code ====} separate the base, ours and theirs. */
    static void merge(String text) {
        List<byte[]> files = Stream.of(text.split("====\n", 3))
                .map(side -> side.getBytes(UTF_8))
                .toList();
        if (files.size() == 3 && files.stream().allMatch(Yaml::isReadable)) {
            unlessRefused(
                            ManifestException.class,
                            () -> ManifestMerge.of("", files.get(0), files.get(1), files.get(2), ClusterSettings.STOCK))
                    .filter(merged -> merged.conflicts().isEmpty())
                    .ifPresent(merged -> check(isReadable(merged.content()), "a clean merge can be read"));
        }
    }

    private static boolean isReadable(byte[] file) {
        try {
            READER.read("", new ByteArrayInputStream(file));
            return true;
        } catch (ManifestException | IOException unreadable) {
            return false;
        }
    }
}
