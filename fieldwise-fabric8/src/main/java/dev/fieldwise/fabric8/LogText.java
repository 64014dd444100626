package dev.fieldwise.fabric8;

import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words for a log, with no value of an object in them. */
final class LogText {
    private static final Pattern NAME_OR_INDEX = Pattern.compile("\\[(\"([^\"\\\\]++|\\\\.)*+\"|\\d+)]");

    private LogText() {}

    static String name(@Nullable HasMetadata object) {
        if (object == null || object.getMetadata() == null) {
            return "an object with no metadata";
        }
        String namespace = Objects.toString(object.getMetadata().getNamespace(), "");
        return new Target("", object.getKind(), namespace, object.getMetadata().getName()).toString();
    }

    /** Another library's message may quote what it stumbled on. */
    static String of(Throwable failure) {
        return failure instanceof RefusedException || failure instanceof ClusterKinds.UnavailableException
                ? withoutKeys(String.valueOf(failure.getMessage()))
                : failure.getClass().getName();
    }

    /** A path knows an item by its key or its whole value. Each becomes {@code [*]}. */
    static String withoutKeys(String text) {
        StringBuilder kept = new StringBuilder();
        Matcher harmless = NAME_OR_INDEX.matcher(text);
        int depth = 0;
        boolean isQuoted = false;
        boolean isEscaped = false;
        int index = 0;
        while (index < text.length()) {
            if (depth == 0 && harmless.region(index, text.length()).lookingAt()) {
                kept.append(harmless.group());
                index = harmless.end();
                continue;
            }
            char next = text.charAt(index++);
            if (isQuoted) {
                isQuoted = isEscaped || next != '"';
                isEscaped = !isEscaped && next == '\\';
            } else if (next == '[') {
                kept.append(depth++ == 0 ? "[*]" : "");
            } else if (depth == 0) {
                kept.append(next);
            } else if (next == ']') {
                depth--;
            } else {
                isQuoted = next == '"';
            }
        }
        return kept.toString();
    }
}
