package dev.fieldwise.cli.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import java.util.regex.Pattern;

/** Tells a Secret by its looks, since no schema says that one lies inside another object. */
final class SecretSigns {
    private static final Pattern KIND = Pattern.compile("(?i)Secret(List)?");
    private static final Pattern CONTENT = Pattern.compile("(?i)(meta|string)?data");

    // These two allow for the quotes and escapes of a text that is itself inside a string.
    private static final Pattern KIND_IN_TEXT =
            Pattern.compile("(?i)kind[\\\\\"'\\s]*+:[\\\\\"'\\s]*+Secret(List)?\\b");
    private static final Pattern DATA_IN_TEXT = Pattern.compile("(?i)(\\b|\\\\n)(string)?data[\\\\\"'\\s]*+:");

    private SecretSigns() {}

    /** Whether the value is a Secret, or a string with one in it. */
    static boolean isSecret(JsonNode value) {
        return value.isTextual() ? holdsSecret(value.textValue()) : isSecretObject(value);
    }

    static boolean isSecretKind(String kind) {
        return KIND.matcher(kind).matches();
    }

    /** Whether the text has a Secret's {@code data} or {@code stringData} as a key. */
    static boolean hasData(String text) {
        return DATA_IN_TEXT.matcher(text).find();
    }

    /** A reference to a Secret has the same kind, but no content. A map under any other key may be misspelt content. */
    private static boolean isSecretObject(JsonNode value) {
        return value.has("kind")
                && isSecretKind(value.path("kind").asText())
                && value.properties().stream()
                        .anyMatch(member -> CONTENT.matcher(member.getKey()).matches()
                                || member.getKey().equals("items")
                                || (member.getValue().isObject() && !value.has("name")));
    }

    /** The keys give away a template or a script, which does not parse. Parsing finds content that is misspelt. */
    private static boolean holdsSecret(String text) {
        return text.indexOf(':') >= 0 && KIND_IN_TEXT.matcher(text).find() && (hasData(text) || parsesToSecret(text));
    }

    private static boolean parsesToSecret(String text) {
        try {
            return new ManifestReader(warning -> {}).values("", text).stream().anyMatch(SecretSigns::hasSecret);
        } catch (ManifestException notAManifest) {
            return false;
        }
    }

    /** A string in a string is not parsed in turn, since aliases could multiply that work at each level. */
    private static boolean hasSecret(JsonNode value) {
        return isSecretObject(value)
                || KIND_IN_TEXT.matcher(value.asText()).find()
                || JsonNodes.values(value).anyMatch(SecretSigns::hasSecret);
    }
}
