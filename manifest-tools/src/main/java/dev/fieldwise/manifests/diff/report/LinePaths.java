package dev.fieldwise.manifests.diff.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Finds the field on each line of a value's YAML. */
final class LinePaths {
    private final List<String> paths = new ArrayList<>();

    private LinePaths() {}

    /** The path for each line, or nothing if the writer laid the value out in another way. */
    static List<String> of(FieldPath path, JsonNode value, int lines) {
        LinePaths walk = new LinePaths();
        walk.add(path.isRoot() ? "" : path.toString(), value);
        return walk.paths.size() == lines ? walk.paths : List.of();
    }

    private void add(String path, JsonNode value) {
        if (value.isEmpty()) {
            boolean mayBeBlock = value.asText().contains("\n");
            paths.addAll(Collections.nCopies(mayBeBlock ? linesOf(value) : 1, path));
        } else if (value.isArray()) {
            // The items have no identity, but people know them by their names.
            boolean isNamed = JsonNodes.values(value)
                            .map(item -> item.path("name"))
                            .filter(JsonNode::isTextual)
                            .distinct()
                            .count()
                    == value.size();
            for (int index = 0; index < value.size(); index++) {
                JsonNode item = value.get(index);
                String step = isNamed ? "name=" + CompactJson.READABLE.print(item.get("name")) : String.valueOf(index);
                add(path + "[" + step + "]", item);
            }
        } else {
            value.properties().stream().sorted(Map.Entry.comparingByKey()).forEach(member -> {
                String below = path + FieldPath.of(member.getKey());
                if (!member.getValue().isEmpty()) {
                    paths.add(below);
                }
                add(below, member.getValue());
            });
        }
    }

    /** A line follows the text, since a block at the end of a document may get a marker. */
    private static int linesOf(JsonNode text) {
        JsonNode followed = JsonNodeFactory.instance.arrayNode().add(text).add(0);
        return ManifestWriter.yaml(List.of(followed)).split("\n").length - 1;
    }
}
