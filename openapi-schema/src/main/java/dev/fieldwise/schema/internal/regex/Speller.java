package dev.fieldwise.schema.internal.regex;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pattern as Kubernetes does, and spells it out for RE2/J: with no flags, and with ranges of code points for all
 * classes and cases. RE2/J's own Unicode tables are old, and its case folding never ends for some letters.
 */
final class Speller {
    /** RE2/J writes each repeat out, and takes quadratic time to parse, with no limit of its own. */
    private static final int LARGEST = 100_000;

    private static final int LONGEST_SOURCE = 20_000;

    /** Kubernetes' own limit on both the count of a repeat and on nesting. */
    private static final int MOST = 1000;

    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{(0|[1-9]\\d*+)(?:,(0|[1-9]\\d*+)?)?})(\\??)");
    private static final Pattern FLAGS = Pattern.compile("\\(\\?([imsU]*+)(?:-([imsU]++))?([:)])");
    private static final Pattern CAPTURE = Pattern.compile("\\((?:\\?P?<\\w++>|(?!\\?))");
    private static final Pattern BOUNDARY = Pattern.compile("\\\\[AbBz]");

    private final PatternText text;
    private final StringBuilder spelling = new StringBuilder("(?ms)");
    private final Deque<Group> outerGroups = new ArrayDeque<>();
    private Group group = new Group(0, false, "");

    private Speller(String pattern) {
        text = new PatternText(pattern);
    }

    /** Throws {@link IllegalArgumentException} for a pattern that has no meaning, or is past a limit of ours. */
    static Spelled spell(String pattern) {
        if (pattern.length() > LONGEST_SOURCE) {
            throw new IllegalArgumentException("the pattern is longer than " + LONGEST_SOURCE + " characters");
        }
        Speller speller = new Speller(pattern);
        while (speller.text.hasMore()) {
            speller.readToken();
        }
        if (!speller.outerGroups.isEmpty()) {
            throw speller.text.fault("a group is not closed");
        }
        return new Spelled(speller.spelling.toString(), speller.group.extent().size(), speller.text.refusal());
    }

    private void readToken() {
        MatchResult token;
        if ((token = text.read(REPEAT)) != null) {
            repeat(token);
        } else if ((token = text.read(FLAGS)) != null) {
            setFlags(token);
        } else if ((token = text.read(BOUNDARY)) != null) {
            add(token.group());
        } else if (text.read(CAPTURE) != null) {
            open(true);
        } else if (text.skip("(")) {
            throw text.fault("there is no such group or flag");
        } else if (text.skip(")")) {
            close();
        } else if (text.skip("|")) {
            add("|");
            group.lastStart = Group.NO_PART;
        } else if (text.skip("^")) {
            add(group.has('m') ? "^" : "\\A");
        } else if (text.skip("$")) {
            add(group.has('m') ? "$" : "\\z");
        } else if (text.skip(".")) {
            add(group.has('s') ? "." : "[^\\n]");
        } else if (text.skip("\\Q")) {
            while (text.hasMore() && !text.skip("\\E")) {
                add(spelled(classes().literal(text.next())));
            }
        } else {
            add(readClass());
        }
    }

    /** A Unicode class takes about 2,000 characters. Once there are many, RE2/J's older tables are better than a refusal. */
    private String readClass() {
        int start = text.position();
        String ranges = spelled(classes().read());
        String source = text.since(start);
        boolean isCrowded = spelling.length() > LARGEST / 2 && ranges.length() > source.length() + 100;
        return isCrowded && !group.has('i') && isKnownToRe2j(source) ? source : ranges;
    }

    private static boolean isKnownToRe2j(String source) {
        try {
            com.google.re2j.Pattern.compile(source);
            return true;
        } catch (com.google.re2j.PatternSyntaxException newerName) {
            return false;
        }
    }

    private CharacterClasses classes() {
        return new CharacterClasses(text, group.has('i'));
    }

    private void add(String part) {
        group.append(spelling.length(), PatternSize.ONE);
        spelling.append(part);
        checkLimits();
    }

    private void setFlags(MatchResult token) {
        if (token.group(3).equals(":")) {
            open(false);
        }
        String cleared = Objects.requireNonNullElse(token.group(2), "");
        group.flags = Stream.of("i", "m", "s", "U")
                .filter(flag -> (group.flags + token.group(1)).contains(flag) && !cleared.contains(flag))
                .collect(Collectors.joining());
    }

    private void open(boolean isCapturing) {
        outerGroups.push(group);
        group = new Group(spelling.length(), isCapturing, group.flags);
        spelling.append("(?:");
    }

    private void close() {
        if (outerGroups.isEmpty()) {
            throw text.fault("no group is open");
        }
        Group closed = group;
        group = outerGroups.pop();
        group.append(closed.start, closed.extent().grouped(closed.isCapturing));
        spelling.append(')');
        checkLimits();
    }

    private void repeat(MatchResult token) {
        if (group.lastStart == Group.NO_PART || text.read(REPEAT) != null) {
            throw text.fault("there is nothing to repeat");
        }
        int least = token.group(1) == null ? 1 : count(token.group(1));
        int most = token.group(2) == null ? least : count(token.group(2));
        if (most < least) {
            throw text.fault("a repeat's bounds run backwards");
        }
        // Flags or an empty quote may stand between two repeats.
        if (group.isLastRepeated) {
            spelling.insert(group.lastStart, "(?:").append(')');
        }
        boolean isLazy = token.group(3).isEmpty() == group.has('U');
        spelling.append(token.group(), 0, token.start(3) - token.start()).append(isLazy ? "?" : "");
        group.last = group.last.repeated(token.group().startsWith("{0,}") ? 1 : most);
        group.isLastRepeated = true;
        checkLimits();
    }

    private int count(String digits) {
        if (digits.length() > 4 || Integer.parseInt(digits) > MOST) {
            throw text.fault("a repeat counts to more than " + MOST);
        }
        return Integer.parseInt(digits);
    }

    private void checkLimits() {
        PatternSize extent = group.extent();
        if (Math.max(extent.size(), spelling.length()) > LARGEST) {
            throw new IllegalArgumentException(
                    "with its repeats and classes written out, the pattern is longer than " + LARGEST + " characters");
        }
        if (extent.copies() > MOST) {
            text.tolerate("repeats within repeats count to more than " + MOST);
        } else if (extent.depth() > MOST) {
            text.tolerate("it nests more than " + MOST + " deep");
        }
    }

    private static String spelled(BitSet members) {
        if (members.isEmpty()) {
            return "[^\\x00-\\x{10ffff}]";
        }
        if (members.cardinality() == 1) {
            return spelled(members.nextSetBit(0));
        }
        StringBuilder ranges = new StringBuilder("[");
        for (int first = members.nextSetBit(0); first >= 0; ) {
            int end = members.nextClearBit(first);
            ranges.append(spelled(first)).append(end - first > 1 ? "-" + spelled(end - 1) : "");
            first = members.nextSetBit(end);
        }
        return ranges.append(']').toString();
    }

    private static String spelled(int codePoint) {
        return "\\[]^-$.|?*+(){}".indexOf(codePoint) >= 0 || Character.getType(codePoint) == Character.SURROGATE
                ? "\\x{" + Integer.toHexString(codePoint) + "}"
                : Character.toString(codePoint);
    }

    /**
     * A pattern for RE2/J.
     *
     * @param refusal why Kubernetes refuses the pattern, if it does
     */
    record Spelled(String pattern, long size, @Nullable String refusal) {}

    /** A group of a pattern that is being read, or the whole. Positions are those in the spelling. */
    private static final class Group {
        static final int NO_PART = -1;

        final int start;
        final boolean isCapturing;
        String flags;

        /** The part that a repeat would apply to. */
        PatternSize last = PatternSize.NOTHING;

        int lastStart = NO_PART;
        boolean isLastRepeated;
        private PatternSize earlier = PatternSize.NOTHING;

        Group(int start, boolean isCapturing, String flags) {
            this.start = start;
            this.isCapturing = isCapturing;
            this.flags = flags;
        }

        boolean has(char flag) {
            return flags.indexOf(flag) >= 0;
        }

        void append(int partStart, PatternSize part) {
            earlier = extent();
            last = part;
            lastStart = partStart;
            isLastRepeated = false;
        }

        PatternSize extent() {
            return earlier.plus(last);
        }
    }

    /**
     * How large a part of a pattern is.
     *
     * @param size the characters and operators, with each counted repeat written out
     * @param depth of capturing groups and repeats
     * @param copies the largest product of the counts of repeats that hold each other
     */
    private record PatternSize(long size, int depth, long copies) {
        static final PatternSize NOTHING = new PatternSize(0, 1, 1);
        static final PatternSize ONE = new PatternSize(1, 1, 1);

        PatternSize plus(PatternSize other) {
            return new PatternSize(size + other.size, Math.max(depth, other.depth), Math.max(copies, other.copies));
        }

        PatternSize grouped(boolean isCapturing) {
            return new PatternSize(size + 1, depth + (isCapturing ? 1 : 0), copies);
        }

        PatternSize repeated(int count) {
            return new PatternSize(Math.max(1, (size + 1) * count), depth + 1, Math.max(1, copies * count));
        }
    }
}
