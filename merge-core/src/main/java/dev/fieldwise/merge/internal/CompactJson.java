package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HexFormat;
import java.util.Map;

/** JSON with no white space, in the spellings whose exact bytes matter. */
public enum CompactJson {
    /** Inside the names of FieldsV1. */
    FIELDS_V1,
    /** In annotations, and in the identity that owners sort by. */
    KUBERNETES,
    /** For people: markup stays as it is, and nothing that a terminal acts on does. */
    READABLE,
    /** For programs: the same characters, and alone of these with its members unsorted. */
    UNSORTED;

    /** The ASCII characters that any spelling escapes. */
    private static final boolean[] SUSPECT = new boolean[128];

    static {
        for (char character = 0; character < SUSPECT.length; character++) {
            SUSPECT[character] = KUBERNETES.needsEscape(character) || READABLE.needsEscape(character);
        }
    }

    public String print(JsonNode value) {
        StringBuilder out = new StringBuilder();
        append(out, value);
        return out.toString();
    }

    public void append(StringBuilder out, JsonNode value) {
        append(out, value, 0);
    }

    private void append(StringBuilder out, JsonNode value, int depth) {
        Limits.checkDepth(depth);
        if (value instanceof TextNode text) {
            append(out, text.textValue());
        } else if (value instanceof ObjectNode map) {
            appendMap(out, map, depth + 1);
        } else if (value instanceof ArrayNode list) {
            appendList(out, list, depth + 1);
        } else if (JsonValues.isLong(value)) {
            out.append(value.longValue());
        } else if (value.isNumber()) {
            out.append(Doubles.print(value.doubleValue(), 1e-6, 1e21, this == FIELDS_V1 ? 2 : 1));
        } else {
            out.append(value.asText());
        }
    }

    /** Appends a string in quotes. */
    public void append(StringBuilder out, String text) {
        out.append('"');
        int copied = 0;
        for (int index = 0; index < text.length(); index++) {
            if (escapes(text.charAt(index))) {
                out.append(text, copied, index).append(escape(text.charAt(index)));
                copied = index + 1;
            }
        }
        (copied == 0 ? out.append(text) : out.append(text, copied, text.length())).append('"');
    }

    /** Whether this character cannot stand for itself in a string. */
    public boolean escapes(char character) {
        return (character >= SUSPECT.length || SUSPECT[character]) && needsEscape(character);
    }

    private boolean needsEscape(char character) {
        return switch (character) {
            case '"', '\\', 0x2028, 0x2029 -> true;
            case '<', '>', '&' -> this == FIELDS_V1 || this == KUBERNETES;
            default -> character < ' ' || (Character.isISOControl(character) && (this == READABLE || this == UNSORTED));
        };
    }

    private String escape(char character) {
        int shortForm = (this == FIELDS_V1 ? "\"\\\n\r\t" : "\"\\\n\r\t\b\f").indexOf(character);
        return shortForm >= 0
                ? "\\" + "\"\\nrtbf".charAt(shortForm)
                : "\\u" + HexFormat.of().toHexDigits(character);
    }

    private void appendList(StringBuilder out, ArrayNode list, int depth) {
        out.append('[');
        for (int index = 0; index < list.size(); index++) {
            append(index == 0 ? out : out.append(','), list.get(index), depth);
        }
        out.append(']');
    }

    private void appendMap(StringBuilder out, ObjectNode map, int depth) {
        if (map.isEmpty()) {
            out.append("{}");
            return;
        }
        char separator = '{';
        for (Map.Entry<String, JsonNode> member : this == UNSORTED ? map.properties() : JsonValues.sortedMembers(map)) {
            append(out.append(separator), member.getKey());
            append(out.append(':'), member.getValue(), depth);
            separator = ',';
        }
        out.append('}');
    }
}
