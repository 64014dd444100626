package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.model.internal.rules.Field;

/** The server checks expressions and messages without the white space around them. */
final class Texts {
    private Texts() {}

    static Field trimmed(Field text) {
        String whole = text.text();
        int start = 0;
        int end = whole.length();
        while (start < end && isSpace(whole.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(whole.charAt(end - 1))) {
            end--;
        }
        return text.isSet() ? text.withText(whole.substring(start, end)) : text;
    }

    /** Unicode's white space. Unlike Java's, it includes the no-break space. */
    private static boolean isSpace(char c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == 0x85;
    }
}
