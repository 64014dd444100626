package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.primitives.Ints;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.fieldwise.schema.internal.regex.Regex;
import java.util.List;
import java.util.Set;

/** {@code matches}, {@code find} and {@code findAll}. */
final class Regexes {
    static final Set<String> FUNCTIONS = Set.of("matches", "find", "findAll");

    private static final int COMPILING_STEPS_PER_CHARACTER = 16;

    /** dev.cel gives a call no place to keep its pattern. Values are soft, since a short pattern can be a large program. */
    private static final Cache<String, Regex> COMPILED =
            CacheBuilder.newBuilder().maximumSize(4096).softValues().build();

    private Regexes() {}

    static void addTo(Functions library) {
        library.replace(StandardFunction.MATCHES, "matches")
                .on(STRING, STRING, (text, pattern) -> chargedFor(text, pattern).isFoundIn(text));
        library.method("find", STRING)
                .on(STRING, STRING, (text, pattern) -> String.join("", findAll(text, pattern, 1)));
        library.method("findAll", STRING.list())
                .on(STRING, STRING, (text, pattern) -> findAll(text, pattern, -1))
                .on(STRING, STRING, INT, Regexes::findAll);
    }

    /** Throws {@link IllegalArgumentException} for a pattern that Kubernetes refuses. */
    static Regex compile(String pattern) {
        Regex regex = COMPILED.getIfPresent(pattern);
        if (regex == null) {
            Meter.work((long) COMPILING_STEPS_PER_CHARACTER * pattern.length());
            regex = Regex.compile(pattern);
            COMPILED.put(pattern, regex);
        }
        return regex;
    }

    private static List<String> findAll(String text, String pattern, long limit) {
        List<String> found = chargedFor(text, pattern).findAll(text, Ints.saturatedCast(limit));
        Meter.work(found.size());
        return found;
    }

    private static Regex chargedFor(String text, String pattern) {
        Meter.charge((Strings.size(text) + 10) / 10 * ((Strings.size(pattern) + 3) / 4));
        return compile(pattern);
    }
}
