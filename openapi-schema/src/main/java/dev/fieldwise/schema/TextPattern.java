package dev.fieldwise.schema;

import dev.fieldwise.schema.internal.regex.Regex;

/** A {@code pattern} in the RE2 syntax of Kubernetes, which matches in time linear in the text. */
public final class TextPattern {
    private final Regex regex;

    private TextPattern(Regex regex) {
        this.regex = regex;
    }

    static TextPattern compile(String pattern) {
        return new TextPattern(Regex.compileLeniently(pattern));
    }

    /** Whether some part of the text matches. */
    public boolean isFoundIn(String text) {
        return regex.isFoundIn(text);
    }

    @Override
    public String toString() {
        return regex.toString();
    }
}
