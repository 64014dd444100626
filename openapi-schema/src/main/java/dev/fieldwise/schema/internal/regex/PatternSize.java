package dev.fieldwise.schema.internal.regex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Estimates what a pattern compiles to. RE2/J writes each repeat out, with no limit of its own. */
final class PatternSize {
    static final int LARGEST = 10_000;

    /** Quoted text, an escape, a class, the bounds of a repeat, or one character. */
    private static final Pattern TOKEN = Pattern.compile("(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\[pPx]\\{[^}]*+}|\\\\."
            + "|\\[\\^?+]?+(?:\\[:\\^?\\w++:]|\\\\.|[^\\]])*+]|\\{(\\d{1,9})(?:,(\\d{1,9})?)?}|.");

    /** These match no character, and the matcher follows a run of them by recursion. */
    private static final Pattern OPERATOR = Pattern.compile("[()?*+|^$]|\\\\[AbBz]");

    private PatternSize() {}

    static boolean isTooLarge(String pattern) {
        Deque<Long> groupStarts = new ArrayDeque<>();
        long size = 0;
        long lastPart = 0;
        Matcher token = TOKEN.matcher(pattern);
        while (pattern.length() <= LARGEST && size <= LARGEST && token.find()) {
            long start = size;
            if (token.group(1) != null) {
                long times = Long.parseLong(Objects.requireNonNullElse(token.group(2), token.group(1)));
                size += lastPart * Math.max(0, times - 1);
                start -= lastPart;
            } else {
                size += OPERATOR.matcher(token.group()).matches()
                        ? 2
                        : token.group().startsWith("\\Q") ? token.group().length() : 1;
            }
            if (token.group().equals("(")) {
                groupStarts.push(start);
            } else if (token.group().equals(")") && !groupStarts.isEmpty()) {
                start = groupStarts.pop();
            }
            lastPart = size - start;
        }
        return Math.max(size, pattern.length()) > LARGEST;
    }
}
