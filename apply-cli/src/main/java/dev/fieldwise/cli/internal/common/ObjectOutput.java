package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The {@code -o} flag of the commands that print objects. */
public final class ObjectOutput {
    enum Format {
        YAML,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "yaml (the default) or json.")
    Format format = Format.YAML;

    public void print(Console console, List<? extends JsonNode> objects) {
        console.out().print(format == Format.YAML ? ManifestWriter.yaml(objects) : ManifestWriter.json(asOne(objects)));
    }

    /** One object is itself, and several are a {@code List}. */
    public static JsonNode asOne(List<? extends JsonNode> objects) {
        ObjectNode list =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "List");
        list.putArray("items").addAll(objects);
        return objects.size() == 1 ? objects.get(0) : list;
    }
}
