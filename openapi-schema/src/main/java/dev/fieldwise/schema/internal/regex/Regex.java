package dev.fieldwise.schema.internal.regex;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.function.Supplier;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.concurrent.CompletableFuture;

/** A regular expression in the RE2 syntax of Kubernetes. Safe to share between threads. */
public final class Regex {
    private static final int LARGEST_ON_ANY_STACK = 2000;
    private static final int STACK_BYTES_PER_STEP = 1024;

    private final String source;
    private final Speller.Spelled spelled;

    /** Made on first use, since an object meets few of its schema's patterns. */
    private volatile @Nullable Pattern compiled;

    private Regex(String source) {
        this.source = source;
        this.spelled = Speller.spell(source);
    }

    /** Throws {@link IllegalArgumentException} for a pattern that Kubernetes refuses. */
    public static Regex compile(String pattern) {
        Regex regex = new Regex(pattern);
        if (regex.spelled.refusal() != null) {
            throw new IllegalArgumentException(regex.spelled.refusal());
        }
        return regex;
    }

    /**
     * Also takes a few patterns that Kubernetes refuses though their meaning is clear, such as {@code (a{50}){50}} and
     * <code>\p{Old_Italic}</code>. A schema that is only read may have them.
     */
    public static Regex compileLeniently(String pattern) {
        return new Regex(pattern);
    }

    /** Whether some part of the text matches. */
    public boolean isFoundIn(String text) {
        return withEnoughStack(() -> matcher(text).find());
    }

    /** The first matches that do not overlap, or all of them if the limit is negative. */
    public List<String> findAll(String text, int limit) {
        return withEnoughStack(() -> matches(text, limit));
    }

    private List<String> matches(String text, int limit) {
        List<String> found = new ArrayList<>();
        Matcher matcher = matcher(text);
        int lastEnd = -1;
        for (int from = 0; found.size() != limit && from <= text.length() && matcher.find(from); ) {
            if (matcher.end() != lastEnd) {
                found.add(matcher.group());
            }
            lastEnd = matcher.end();
            from = lastEnd > matcher.start() ? lastEnd : afterCharacter(text, lastEnd);
        }
        return found;
    }

    private static int afterCharacter(String text, int index) {
        return index < text.length() ? text.offsetByCodePoints(index, 1) : index + 1;
    }

    private Matcher matcher(String text) {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(spelled.pattern());
            compiled = pattern;
        }
        return pattern.matcher(text);
    }

    /** RE2/J compiles and matches by recursion, which can go as deep as the pattern is large. */
    private <T> T withEnoughStack(Supplier<T> work) {
        if (spelled.size() <= LARGEST_ON_ANY_STACK) {
            return work.get();
        }
        long stackBytes = spelled.size() * STACK_BYTES_PER_STEP;
        return CompletableFuture.supplyAsync(work, task -> new Thread(null, task, "large-pattern", stackBytes).start())
                .join();
    }

    @Override
    public String toString() {
        return source;
    }
}
