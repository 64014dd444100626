package dev.fieldwise.model.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.schema.internal.regex.Regex;
import java.util.stream.Stream;

/** The format {@code hostname}. It takes letters and symbols of any script, and yet refuses {@code web-1}. */
public final class HostNames {
    private static final String CHARACTER = "[0-9\\pL\\pS]";
    private static final String LABEL = CHARACTER + "(?:[-0-9\\pL\\pS]*" + CHARACTER + ")?";

    /** Not one of Java's patterns, whose letters depend on the JDK. */
    private static final Regex FORM =
            Regex.compile("^(?:" + CHARACTER + "-?" + CHARACTER + "*|(?:" + LABEL + "\\.)+\\pL{2,})$");

    private HostNames() {}

    public static boolean isHostName(String text) {
        return bytes(text) <= 255
                && Stream.of(text.split("\\.", -1)).allMatch(label -> bytes(label) <= 63)
                && FORM.isFoundIn(text);
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
