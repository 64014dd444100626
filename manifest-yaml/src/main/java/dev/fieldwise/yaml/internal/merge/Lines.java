package dev.fieldwise.yaml.internal.merge;

import java.util.List;
import java.util.regex.Pattern;

/** Text as lines. Only a line feed ends one. */
final class Lines {
    private static final Pattern AFTER_BREAK = Pattern.compile("(?<=\n)");
    private static final Pattern INDENT = Pattern.compile("(?<=\n) *+(?=[^\n])");

    private Lines() {}

    /** The lines, each with its break. */
    static List<String> of(String text) {
        return text.isEmpty() ? List.of() : List.of(AFTER_BREAK.split(text));
    }

    /** How many spaces the first line that is not blank starts with. */
    static int indentOf(String lines) {
        return lines.lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .map(line -> line.length() - line.stripLeading().length())
                .orElse(0);
    }

    /** Whole lines, moved to the right or the left. */
    static String shifted(String lines, int columns) {
        return continuationShifted("\n" + lines, columns).substring(1);
    }

    /** The same for a text that starts in the middle of a line. */
    static String continuationShifted(String text, int columns) {
        return INDENT.matcher(text)
                .replaceAll(indent -> " ".repeat(Math.max(0, indent.group().length() + columns)));
    }
}
