package dev.fieldwise.merge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.Doubles;
import dev.fieldwise.merge.internal.GoStrings;
import dev.fieldwise.merge.internal.JsonValues;

/** The ways to write a path down. */
enum PathPrinter {
    /** For people. It parses back. */
    READABLE,
    /** Kubernetes' own form, which leaves names unquoted and so is ambiguous. */
    WIRE,
    /** The same for a path from a stored entry, where the server has read every number as a double. */
    STORED_WIRE;

    private static final int LONGEST_QUOTE = 200;

    String print(FieldPath path) {
        StringBuilder out = new StringBuilder();
        for (PathElement element : path.elements()) {
            if (element instanceof PathElement.Member member) {
                out.append(needsQuotes(member.name()) ? "[" + name(member.name()) + "]" : "." + member.name());
            } else if (element instanceof PathElement.KeyedItem item) {
                out.append('[').append(keyFields(item.key())).append(']');
            } else if (element instanceof PathElement.SetItem item) {
                out.append("[=").append(value(item.value())).append(']');
            } else if (element instanceof PathElement.Index index) {
                out.append('[').append(index.index()).append(']');
            }
        }
        return out.isEmpty() ? "." : out.toString();
    }

    /** The start of a text that a message quotes. */
    static String abridged(String text) {
        return text.length() <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(LONGEST_QUOTE, -1)) + "...";
    }

    private boolean needsQuotes(String name) {
        return this == READABLE && (name.isEmpty() || !name.codePoints().allMatch(PathParser::isPlain));
    }

    private String name(String name) {
        return needsQuotes(name) ? value(TextNode.valueOf(name)) : name;
    }

    private String keyFields(JsonNode key) {
        if (this == READABLE && key.isEmpty()) {
            return "{}";
        }
        return JsonValues.sortedNames(key).stream()
                .map(field -> name(field) + "=" + value(key.get(field)))
                .collect(joining(","));
    }

    private String value(JsonNode value) {
        if (this != READABLE && value.isTextual()) {
            return GoStrings.quote(value.textValue());
        }
        if (value.isNumber() && (this == STORED_WIRE || (this == WIRE && !JsonValues.isLong(value)))) {
            return Doubles.print(value.doubleValue(), 1e-4, 1e6, 2);
        }
        return CompactJson.READABLE.print(value);
    }
}
