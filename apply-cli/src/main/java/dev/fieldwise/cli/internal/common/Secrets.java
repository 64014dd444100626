package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --show-secrets} flag, without which reports hide a Secret's values. */
public final class Secrets {
    /** What stands for a hidden value. */
    public static final String HIDDEN = "(hidden)";

    /** All else is hidden, since a misspelt or misplaced field is just what a review gets to see. */
    private static final Pattern HARMLESS = Pattern.compile("\\.(apiVersion|kind|type|immutable|metadata)"
            + "|\\.metadata\\.(name|generateName|namespace|uid|resourceVersion|generation|\\w+Timestamp|finalizers|ownerReferences)(\\W.*)?"
            + "|\\.metadata\\.(labels|annotations)(\\.[\\w-]+|\\[\"[^\"]*\"])?");

    /** kubectl and other tools keep a copy of the object in an annotation. */
    private static final Pattern COPY = Pattern.compile("(?im)\"(string)?data\\\\?\"\\s*:|^(string)?data:");

    /** Where kubectl keeps the config that it applied last. */
    public static final FieldPath LAST_APPLIED =
            FieldPath.of("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration");

    @Option(names = "--show-secrets", description = "Show a Secret's values in the report.")
    boolean shown;

    /** The value at a path of an object, as a report may show it. Keys stay. A Secret inside it is masked too. */
    public JsonNode masked(JsonNode value, FieldPath path, Target object) {
        return shown ? value : masked(value, isSecret(object.kind()) ? path : null);
    }

    /** The path is that within a Secret, or null outside one. */
    private static JsonNode masked(JsonNode value, @Nullable FieldPath path) {
        if (value.isObject()) {
            FieldPath here = path == null && isSecret(value.path("kind").asText()) && value.has("metadata")
                    ? FieldPath.ROOT
                    : path;
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            value.forEachEntry(
                    (name, member) -> copy.set(name, masked(member, here == null ? null : here.child(name))));
            return copy;
        }
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(value.valueStream().map(item -> masked(item, path)).toList());
        }
        boolean isShown = path == null
                || value.isMissingNode()
                || (HARMLESS.matcher(path.toString()).matches()
                        && !path.equals(LAST_APPLIED)
                        && !COPY.matcher(value.asText()).find());
        return isShown ? value : TextNode.valueOf(HIDDEN);
    }

    private static boolean isSecret(String kind) {
        return kind.equalsIgnoreCase("Secret");
    }
}
