package dev.fieldwise.model.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import java.util.Locale;
import java.util.Map;

/** The rules for labels, annotations and selectors. The server names the map as the cause, and not the entry. */
public final class Labels {
    /** The most bytes that an object's annotations may have in all. */
    public static final int ANNOTATION_BYTES = 256 * 1024;

    private Labels() {}

    public static void validate(Field labels) {
        for (Field label : labels.members()) {
            validateKey(label.causeAt(labels), label.name());
            label.causeAt(labels).matches(Names.LABEL_VALUE);
        }
    }

    public static void validateAnnotations(Field annotations) {
        for (Field annotation : annotations.members()) {
            validateKey(annotation.causeAt(annotations), annotation.name().toLowerCase(Locale.ROOT));
        }
        if (bytesOf(annotations.json()) > ANNOTATION_BYTES) {
            annotations.report(Reason.TOO_LONG, "must be at most " + ANNOTATION_BYTES + " bytes in all");
        }
    }

    public static long bytesOf(JsonNode annotations) {
        long bytes = 0;
        for (Map.Entry<String, JsonNode> annotation : annotations.properties()) {
            bytes += annotation.getKey().length()
                    + (long) annotation.getValue().asText().getBytes(UTF_8).length;
        }
        return bytes;
    }

    private static void validateKey(Field entry, String key) {
        if (!Names.QUALIFIED_NAME.allows(key)) {
            entry.invalid("the key must be " + Names.QUALIFIED_NAME.description());
        }
    }
}
