package dev.fieldwise.merge.internal;

import java.util.function.IntPredicate;

/** Quotes strings as the server does, in a conflict and in CEL. */
public final class GoStrings {
    private GoStrings() {}

    public static String quote(String text) {
        return quote(text, GoStrings::isPrintable);
    }

    /** A character that has no short escape, and is not to be shown as it is, is written by its number. */
    public static String quote(String text, IntPredicate isShown) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(codePoint -> {
            int shortForm = "\"\\\007\b\f\n\r\t\013".indexOf(codePoint);
            if (shortForm >= 0) {
                out.append('\\').append("\"\\abfnrtv".charAt(shortForm));
            } else if (isShown.test(codePoint)) {
                out.appendCodePoint(codePoint);
            } else {
                out.append(String.format(
                        codePoint < 0x80 ? "\\x%02x" : codePoint < 0x10000 ? "\\u%04x" : "\\U%08x", codePoint));
            }
        });
        return out.append('"').toString();
    }

    private static boolean isPrintable(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.PRIVATE_USE,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> codePoint == ' ';
            default -> true;
        };
    }
}
