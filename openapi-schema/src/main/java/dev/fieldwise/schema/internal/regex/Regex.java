package dev.fieldwise.schema.internal.regex;

import java.util.ArrayList;
import java.util.List;

/** A regular expression in the RE2 syntax of Kubernetes. Safe to share between threads. */
public final class Regex {
    private final com.google.re2j.Pattern compiled;

    private Regex(com.google.re2j.Pattern compiled) {
        this.compiled = compiled;
    }

    /** Throws {@link IllegalArgumentException} for a pattern that Kubernetes refuses. */
    public static Regex compile(String pattern) {
        if (PatternSize.isTooLarge(pattern)) {
            throw new IllegalArgumentException("the pattern is too large");
        }
        try {
            return new Regex(com.google.re2j.Pattern.compile(pattern));
        } catch (com.google.re2j.PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "not a regular expression that Kubernetes takes: " + e.getDescription(), e);
        }
    }

    /** Whether some part of the text matches. */
    public boolean isFoundIn(String text) {
        return compiled.matcher(text).find();
    }

    /** The first matches that do not overlap, or all of them if the limit is negative. */
    public List<String> findAll(String text, int limit) {
        List<String> found = new ArrayList<>();
        var matcher = compiled.matcher(text);
        int lastEnd = -1;
        while (found.size() != limit && matcher.find()) {
            if (matcher.end() != lastEnd) {
                found.add(matcher.group());
            }
            lastEnd = matcher.end();
        }
        return found;
    }

    @Override
    public String toString() {
        return compiled.pattern();
    }
}
