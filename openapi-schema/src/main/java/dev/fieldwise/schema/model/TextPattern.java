package dev.fieldwise.schema.model;

import dev.fieldwise.schema.internal.regex.EcmaPatterns;
import dev.fieldwise.schema.internal.regex.Regex;

/** A {@code pattern}, which matches in time linear in the text. */
public final class TextPattern {
    private final Regex regex;
    private final String source;

    private TextPattern(String source, String inRe2) {
        this.source = source;
        this.regex = Regex.compileLeniently(inRe2);
    }

    /** One in the RE2 syntax of Kubernetes. */
    public static TextPattern compile(String pattern) {
        return new TextPattern(pattern, pattern);
    }

    /** One in the syntax of ECMA-262, as OpenAPI has it. */
    public static TextPattern compileEcma(String pattern) {
        return new TextPattern(pattern, EcmaPatterns.inRe2(pattern));
    }

    /** Whether some part of the text matches. */
    public boolean isFoundIn(String text) {
        return regex.isFoundIn(text);
    }

    @Override
    public String toString() {
        return source;
    }
}
