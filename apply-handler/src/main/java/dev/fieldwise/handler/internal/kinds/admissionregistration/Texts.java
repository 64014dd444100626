package dev.fieldwise.handler.internal.kinds.admissionregistration;

import dev.fieldwise.handler.internal.rules.Field;

/** The server checks expressions and messages without the white space around them. */
final class Texts {
    private Texts() {}

    static Field trimmed(Field text) {
        return text.isSet() ? text.withText(text.text().strip()) : text;
    }
}
