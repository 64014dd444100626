package dev.fieldwise.merge;

import java.util.regex.Pattern;

/** One thing that is wrong with an object. The message does not repeat the offending value, which may be secret. */
public record Problem(FieldPath path, String message) {
    private static final Pattern KEY_WITH_VALUE = Pattern.compile("(?s)^([\\w./-]+[:=]).+");

    /** The path and the message. A last key such as {@code password:x} is a value that lacks its space, and is cut short. */
    @Override
    public String toString() {
        if (path.isRoot()) {
            return message;
        }
        FieldPath shown = path.elements().get(path.elements().size() - 1) instanceof PathElement.Member key
                ? path.parent().child(KEY_WITH_VALUE.matcher(key.name()).replaceFirst("$1(hidden)"))
                : path;
        return shown + ": " + message;
    }
}
