package dev.fieldwise.schema;

/** A {@code pattern} in the RE2 syntax of Kubernetes, which matches in time linear in the text. */
public final class TextPattern {
    private final com.google.re2j.Pattern compiled;

    private TextPattern(com.google.re2j.Pattern compiled) {
        this.compiled = compiled;
    }

    static TextPattern compile(String pattern) {
        if (PatternSize.isTooLarge(pattern)) {
            throw new IllegalArgumentException(
                    "with its repeats written out, the pattern is longer than " + PatternSize.LARGEST + " characters");
        }
        try {
            return new TextPattern(com.google.re2j.Pattern.compile(pattern));
        } catch (com.google.re2j.PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "not a regular expression that Kubernetes takes: " + e.getDescription(), e);
        }
    }

    /** Whether some part of the text matches. */
    public boolean isFoundIn(String text) {
        return compiled.matcher(text).find();
    }

    @Override
    public String toString() {
        return compiled.pattern();
    }
}
