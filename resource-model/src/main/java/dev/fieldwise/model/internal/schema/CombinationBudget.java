package dev.fieldwise.model.internal.schema;

import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.internal.check.Place;

/** Bounds one validation, since combinations of schemas can nest and multiply without end. */
final class CombinationBudget {
    private static final int DEEPEST = 2 * Limits.OBJECT_DEPTH;
    private static final int MOST_BRANCHES = 1_000_000;

    private int depth;
    private int branches;
    private boolean isTooDeep;

    /** Goes one schema deeper, and says whether to check it. */
    boolean enter() {
        isTooDeep |= ++depth > DEEPEST;
        return !isSpent();
    }

    void leave() {
        depth--;
    }

    void countBranch() {
        branches++;
    }

    boolean isSpent() {
        return isTooDeep || branches > MOST_BRANCHES;
    }

    void reportIfSpent(Place place) {
        if (isSpent()) {
            String excess =
                    isTooDeep ? "nest more than " + DEEPEST + " deep" : "take more than " + MOST_BRANCHES + " trials";
            place.report("the schema's allOf, anyOf, oneOf and not " + excess + " for this object");
        }
    }
}
