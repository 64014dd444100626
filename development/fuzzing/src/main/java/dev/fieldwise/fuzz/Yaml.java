package dev.fieldwise.fuzz;

import static dev.fieldwise.fuzz.Fuzz.check;
import static dev.fieldwise.fuzz.Fuzz.unlessRefused;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.Copies;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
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
            Sides<Slice> copies = new Sides<>(files.get(0), files.get(1), files.get(2)).map(Slice::of);
            unlessRefused(
                            ManifestException.class,
                            () -> FileMerge.merge(new Copies(Sides.all(""), copies), new ByName(), value -> List.of()))
                    .ifPresent(merged -> check(
                            !merged.conflicts().isEmpty()
                                    || isReadable(
                                            merged.marked(ConflictMarkers.USUAL).toArray()),
                            "a clean merge can be read"));
        }
    }

    private static boolean isReadable(byte[] file) {
        return unlessRefused(ManifestException.class, () -> {
                    try {
                        return READER.read("", new ByteArrayInputStream(file));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .isPresent();
    }

    /** Every list is a set, or is keyed by {@code name}. */
    private record ByName() implements Structure {
        @Override
        public Listing listing() {
            return Listing.KEYED;
        }

        @Override
        public Structure member(String name) {
            return this;
        }

        @Override
        public Structure item(JsonNode item) {
            return this;
        }

        @Override
        public Optional<String> identity(JsonNode item) {
            return Optional.ofNullable(item.isValueNode() ? item : item.get("name"))
                    .map(JsonNode::toString);
        }

        @Override
        public String place() {
            return "a place";
        }
    }
}
