package dev.fieldwise.schema;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Follows the references and combinations that lead from a definition to other schemas of the very same value. A type may contain
 * itself, but it cannot merely be itself.
 */
final class ReferenceChains<T> {
    private static final int LONGEST = 64;
    private static final int UNDER_WAY = -1;

    private final Function<T, List<T>> steps;
    private final IdentityHashMap<T, Integer> lengths = new IdentityHashMap<>();
    private boolean hasLoop;

    ReferenceChains(Function<T, List<T>> steps) {
        this.steps = steps;
    }

    /** A fault ends the reading of the document at once, since no walk would end. */
    void require(T start, Supplier<Cursor> place) {
        if (lengthFrom(start, 0) > LONGEST) {
            Cursor definition = place.get();
            definition.fault(
                    hasLoop
                            ? "this definition leads back to itself without describing a value"
                            : "this definition leads through more than " + LONGEST
                                    + " references and combinations before it describes a value");
            definition.throwIfFaulty();
        }
    }

    private int lengthFrom(T schema, int behind) {
        if (behind > LONGEST) {
            return 0;
        }
        Integer known = lengths.putIfAbsent(schema, UNDER_WAY);
        if (known != null) {
            hasLoop |= known == UNDER_WAY;
            return hasLoop ? LONGEST + 1 : known;
        }
        int longest = 0;
        for (T next : steps.apply(schema)) {
            longest = Math.max(longest, 1 + lengthFrom(next, behind + 1));
        }
        lengths.put(schema, longest);
        return longest;
    }
}
