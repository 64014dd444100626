package dev.fieldwise.yaml.internal.merge;

import com.github.difflib.patch.AbstractDelta;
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

    /** The runs that are the same and those that are not, in order. */
    static List<AbstractDelta<String>> align(List<String> before, List<String> after) {
        return LineDiff.between(before, after).getDeltas();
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
