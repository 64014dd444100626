package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The {@code --show-secrets} flag, without which reports hide a Secret's values. */
public final class Secrets {
    /** What stands for a hidden value. */
    public static final String HIDDEN = "(hidden)";

    private static final List<FieldPath> HOLDERS = List.of(
            FieldPath.of("data"),
            FieldPath.of("stringData"),
            FieldPath.of("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"));

    /** Other tools keep their copies of an object under other annotations. */
    private static final Pattern COPY = Pattern.compile("(?m)\"(data|stringData)\\\\?\"\\s*:|^(data|stringData):");

    @Option(names = "--show-secrets", description = "Show a Secret's values in the report.")
    boolean shown;

    /** The value at a path of an object, as a report may show it. Keys stay. */
    public JsonNode masked(JsonNode value, FieldPath path, Target object) {
        return shown || !object.kind().equalsIgnoreCase("Secret") ? value : masked(value, path);
    }

    private static JsonNode masked(JsonNode value, FieldPath path) {
        if (value.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            value.forEachEntry((name, member) -> copy.set(name, masked(member, path.child(name))));
            return copy;
        }
        boolean isSecret = HOLDERS.stream().anyMatch(path::startsWith)
                || COPY.matcher(value.asText()).find();
        return isSecret && !value.isMissingNode() ? TextNode.valueOf(HIDDEN) : value;
    }
}
