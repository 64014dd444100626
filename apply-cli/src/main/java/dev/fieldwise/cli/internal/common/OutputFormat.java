package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Locale;

/** How objects are printed. */
public enum OutputFormat {
    YAML,
    JSON;

    /** In JSON one object is itself, and several are a {@code List}. */
    public String print(List<? extends JsonNode> objects) {
        if (this == YAML) {
            return ManifestWriter.yaml(objects);
        }
        if (objects.size() == 1) {
            return ManifestWriter.json(objects.get(0));
        }
        ObjectNode list =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "List");
        list.putArray("items").addAll(objects);
        return ManifestWriter.json(list);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
