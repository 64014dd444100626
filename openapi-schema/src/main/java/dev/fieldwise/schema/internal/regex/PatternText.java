package dev.fieldwise.schema.internal.regex;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern, and how far it has been read. */
final class PatternText {
    private final String text;
    private int position;
    private @Nullable String refusal;

    PatternText(String text) {
        this.text = text;
    }

    boolean hasMore() {
        return position < text.length();
    }

    int position() {
        return position;
    }

    String since(int start) {
        return text.substring(start, position);
    }

    int next() {
        if (!hasMore()) {
            throw fault("it ends too early");
        }
        int codePoint = text.codePointAt(position);
        position += Character.charCount(codePoint);
        return codePoint;
    }

    boolean skip(String expected) {
        boolean isNext = text.startsWith(expected, position);
        position += isNext ? expected.length() : 0;
        return isNext;
    }

    /** Reads the token if it comes next. */
    @Nullable
    MatchResult read(Pattern token) {
        Matcher matcher = token.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    IllegalArgumentException fault(String reason) {
        return new IllegalArgumentException(described(reason));
    }

    /** Notes something that Kubernetes refuses, though its meaning is clear. */
    void tolerate(String reason) {
        if (refusal == null) {
            refusal = described(reason);
        }
    }

    /** The first thing that was tolerated. */
    @Nullable
    String refusal() {
        return refusal;
    }

    private String described(String reason) {
        return "not a regular expression that Kubernetes takes: " + reason + ", at character " + position;
    }
}
