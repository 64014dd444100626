package dev.fieldwise.yaml.internal;

import java.util.regex.Pattern;

/** kubectl splits a file at {@code ---} before it reads any YAML, and so takes more there than a YAML parser does. */
final class Separators {
    private static final Pattern TOUCHING_COMMENT = Pattern.compile("\n---(#[^\r\n]*+)");
    private static final Pattern BEFORE_BYTE_ORDER_MARK =
            Pattern.compile("(?md)^(\uFEFF?---[ \t]*+(?:#[^\r\n]*+)?)(\r?\n)\uFEFF");

    private Separators() {}

    /** The text with a space for each character that kubectl drops at a separator. Every token keeps its offset and line. */
    static String asYaml(String text) {
        String spaced = text.contains("\n---#")
                ? TOUCHING_COMMENT
                        .matcher(text)
                        .replaceAll(found -> "\n---" + " ".repeat(found.group(1).length()))
                : text;
        // The space goes before the line break, where it indents nothing.
        return spaced.contains("\n\uFEFF")
                ? BEFORE_BYTE_ORDER_MARK.matcher(spaced).replaceAll("$1 $2")
                : spaced;
    }
}
