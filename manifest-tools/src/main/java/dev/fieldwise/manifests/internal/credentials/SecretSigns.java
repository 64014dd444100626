package dev.fieldwise.manifests.internal.credentials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.Spelling;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a Secret by its looks, since its kind may be misspelt, and no schema says that one lies inside another object. */
final class SecretSigns {
    private static final Pattern TYPE = Pattern.compile("(?i)Opaque|(bootstrap\\.)?kubernetes\\.io/.*");
    private static final Set<String> FIELDS =
            Set.of("apiVersion", "kind", "metadata", "type", "immutable", "data", "stringData");

    // These allow for the quotes and escapes of a text that is itself inside a string.
    private static final Pattern KIND_IN_TEXT =
            Pattern.compile("(?i)kind[\\\\\"'\\s]*+:[\\\\\"'\\s]*+Secret(s|List)?\\b");
    private static final Pattern DATA_IN_TEXT = Pattern.compile("(?i)(\\b|\\\\n)data[\\\\\"'\\s]*+:");
    private static final Pattern STRING_DATA_IN_TEXT = Pattern.compile("stringData[\\\\\"'\\s]*+:");
    private static final Pattern DATA_PATH_IN_TEXT = Pattern.compile("path[\"' ]*+:[\"' ]*+/(stringD|d)ata\\b");

    private SecretSigns() {}

    static boolean isSecretKind(String kind) {
        return kind.equals("SecretList") || resembles(kind, "Secret");
    }

    /** Whether a text that does not parse has a JSON Patch to what may be a Secret's data. */
    static boolean patchesData(String text) {
        return text.contains("ata") && DATA_PATH_IN_TEXT.matcher(text).find();
    }

    static boolean isStringData(String name) {
        return name.regionMatches(true, 0, "st", 0, 2) && resembles(name, "stringData") && !name.endsWith("Date");
    }

    static boolean isSecret(JsonNode value, boolean isDocument) {
        if (value.isTextual()) {
            return holdsSecret(value.textValue());
        }
        if (!value.isObject()) {
            return false;
        }
        String kind = value.path(value.has("Kind") ? "Kind" : "kind").asText("");
        if (isSecretKind(kind)) {
            return isDocument || hasContent(value);
        }
        boolean hasStringData = value.has("stringData");
        if (!hasStringData && !value.path("data").isObject()) {
            return value.has("metadata") && value.path("type").asText().equals("Opaque");
        }
        if (hasStringData ? value.has("kind") : kind.endsWith("Secret")) {
            return true;
        }
        // In the core group, only a ConfigMap has data too.
        boolean mayBeCore = kind.isEmpty()
                ? isDocument || value.has("metadata") || value.has("apiVersion")
                : value.path("apiVersion").asText().equals("v1") && !resembles(kind, "ConfigMap");
        return TYPE.matcher(value.path("type").asText()).matches()
                || (mayBeCore
                        && (value.has("metadata")
                                || value.properties().stream().allMatch(member -> FIELDS.contains(member.getKey()))));
    }

    /** A reference to a Secret has the same kind, but no content. A map under any other key may be misspelt content. */
    private static boolean hasContent(JsonNode value) {
        return value.properties().stream()
                .anyMatch(member -> member.getKey().matches("(?i)(meta|string)?data|items")
                        || (member.getValue().isObject() && !value.has("name")));
    }

    /** The keys give away a template or a script, which does not parse. */
    private static boolean holdsSecret(String text) {
        return text.indexOf(':') >= 0
                && (text.contains("ata") || text.contains("ATA"))
                && (STRING_DATA_IN_TEXT.matcher(text).find()
                        || (KIND_IN_TEXT.matcher(text).find()
                                && DATA_IN_TEXT.matcher(text).find()));
    }

    private static boolean resembles(String given, String name) {
        return given.equals(name)
                || (Math.abs(given.length() - name.length()) < 2
                        && !Spelling.didYouMean(given, List.of(name)).isEmpty());
    }
}
