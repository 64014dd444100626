package dev.fieldwise.merge.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    /** The levels that an entry of managedFields puts above and below the paths that it mirrors. */
    private static final int ENTRY_DEPTH = 3;

    private Limits() {}

    public static String tooDeep(int limit) {
        return "values are nested more than " + limit + " deep";
    }

    /** Why an object that was handed in as a tree is not taken, if it is not. */
    public static Optional<String> objectionTo(JsonNode object) {
        JsonNode entries = object.path("metadata").path("managedFields");
        JsonNode content = entries.isMissingNode() ? object : JsonValues.withoutMetadata(object, "managedFields");
        return Optional.ofNullable(objection(content, 0))
                .or(() -> Optional.ofNullable(objection(entries, -ENTRY_DEPTH)));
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

    private static @Nullable String objection(JsonNode value, int depth) {
        if (depth > OBJECT_DEPTH) {
            return tooDeep(OBJECT_DEPTH);
        }
        String objection = null;
        if (value instanceof ObjectNode map && !map.isEmpty()) {
            for (Iterator<JsonNode> members = map.elements(); objection == null && members.hasNext(); ) {
                objection = objection(members.next(), depth + 1);
            }
        } else if (value instanceof ArrayNode list) {
            for (int index = 0; objection == null && index < list.size(); index++) {
                objection = objection(list.get(index), depth + 1);
            }
        } else if (value instanceof NumericNode number && !Double.isFinite(number.doubleValue())) {
            objection = "a number is infinite or undefined";
        }
        return objection;
    }
}
