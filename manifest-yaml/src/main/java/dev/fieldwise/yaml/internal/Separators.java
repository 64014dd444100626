package dev.fieldwise.yaml.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** kubectl splits a file at {@code ---} before it reads any YAML, and so takes other things there than a YAML parser does. */
final class Separators {
    private static final String DASHES = "---";
    private static final Pattern REST = Pattern.compile("[\\p{IsWhite_Space}&&[^\r\n]]*+(?:#[^\r\n]*+)?\r*+\n");
    private static final Pattern PLAIN_REST = Pattern.compile(" *(?: #[ -~]*)?\r?\n");

    private Separators() {}

    /** The text with a space for each character that kubectl drops at a separator. Every token keeps its offset and line. */
    static String asYaml(String text, Disagreements disagreements) {
        StringBuilder yaml = new StringBuilder();
        int first = text.startsWith("\uFEFF") ? 1 : 0;
        int documentStart = first;
        for (int line = first; line >= 0; line = nextSeparator(text, line)) {
            if (!text.startsWith(DASHES, line)) {
                continue;
            }
            Matcher rest = REST.matcher(text).region(line + DASHES.length(), text.length());
            if (!rest.lookingAt()) {
                disagreements.add(
                        line, "kubectl refuses a line that starts with --- and goes on with more than a comment");
                continue;
            }
            boolean hasMark = text.startsWith("\uFEFF", rest.end());
            boolean hasTouchingComment = rest.group().startsWith("#");
            // A separator with nothing before it stays in kubectl's document, and is read as YAML.
            if (line != documentStart) {
                documentStart = rest.end();
            } else if (hasMark) {
                disagreements.add(
                        rest.end(), "kubectl takes this byte-order mark for text, since no document comes before it");
            } else if (hasTouchingComment) {
                disagreements.add(line, "kubectl needs a space before this comment, since no document comes before it");
            }
            if (hasMark || !PLAIN_REST.matcher(rest.group()).matches()) {
                // The space for a byte-order mark goes before the line break, where it indents nothing.
                yaml.append(text, yaml.length(), rest.start())
                        .append(" ".repeat(rest.group().length() - (hasMark ? 0 : 1)))
                        .append('\n');
            }
        }
        return yaml.isEmpty()
                ? text
                : yaml.append(text, yaml.length(), text.length()).toString();
    }

    private static int nextSeparator(String text, int from) {
        int lineBreak = text.indexOf("\n" + DASHES, from);
        return lineBreak < 0 ? -1 : lineBreak + 1;
    }
}
