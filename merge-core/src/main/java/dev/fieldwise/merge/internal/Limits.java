package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** How much is taken, so that no walk runs out of stack. docs/limits.md states these. */
public final class Limits {
    /** The steps from an object to its deepest value. */
    public static final int OBJECT_DEPTH = 200;

    /** The same for a text or a path, with room for the managedFields of an object and a list around it. */
    public static final int TEXT_DEPTH = 256;

    public static final String PATH_TOO_LONG = "a path may have at most " + TEXT_DEPTH + " steps";

    public static final int VALUES_IN_A_TEXT = 2_000_000;

    /** How many are listed for one object. */
    public static final int PROBLEMS = 1_000;

    /** The longest body that an API server takes. */
    public static final int REQUEST_BYTES = 3 << 20;

    /** The longest request that etcd takes, unless it is set up otherwise. */
    public static final int ETCD_BYTES = 3 << 19;

    private Limits() {}

    public static String tooDeep(int limit) {
        return "values are nested more than " + limit + " deep";
    }

    /** Why an object that was handed in as a tree is not taken, if it is not. */
    public static Optional<String> objectionTo(JsonNode object) {
        return Survey.of(object).objection();
    }

    /** A problem's message, which for the last that is listed says so. */
    public static String listed(String message, int earlierProblems) {
        return earlierProblems == PROBLEMS - 1
                ? message + " (no more than " + PROBLEMS + " problems are listed)"
                : message;
    }

    static void checkDepth(int depth) {
        if (depth > TEXT_DEPTH) {
            throw new IllegalArgumentException(tooDeep(TEXT_DEPTH));
        }
    }
}
