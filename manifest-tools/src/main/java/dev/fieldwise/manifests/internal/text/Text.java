package dev.fieldwise.manifests.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Keeps what came from users' files from being taken for anything but text. */
public final class Text {
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202A-\\u202E\\u2066-\\u2069&&[^\\t]]");

    private Text() {}

    /** One line that cannot steer a terminal. Control characters are shown as JSON escapes. */
    public static String inert(String line) {
        if (isPrintableAscii(line)) {
            return line;
        }
        return STEERING.matcher(line)
                .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    /** A Markdown code span. */
    public static String code(String line) {
        String text = inert(line);
        String ticks = "`".repeat(longestTicks(text) + 1);
        String padding = text.isEmpty() || text.contains("`") ? " " : "";
        return ticks + padding + text + padding + ticks;
    }

    /** A Markdown code block that none of its lines can end. */
    public static String codeBlock(String language, List<String> lines) {
        String text = lines.stream().map(line -> inert(line) + "\n").collect(joining());
        String fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
        return fence + language + "\n" + text + fence + "\n";
    }

    /** Such as {@code 1 object} or {@code 3 objects}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Nearly every line is, and this is far quicker than the pattern. */
    private static boolean isPrintableAscii(String line) {
        for (int index = 0; index < line.length(); index++) {
            if (line.charAt(index) < ' ' || line.charAt(index) > '~') {
                return false;
            }
        }
        return true;
    }

    private static int longestTicks(String text) {
        return Pattern.compile("`+")
                .matcher(text)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
    }

    /** Such as {@code (Kubernetes 1.33, 1.36)}. */
    public static String releases(List<String> names) {
        return "(Kubernetes " + String.join(", ", names) + ")";
    }
}
