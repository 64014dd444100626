package dev.fieldwise.merge;

import java.util.function.UnaryOperator;

/**
 * What differs between two values. A node on one side only is added or removed along with every node below it. Only
 * leaves and empty containers are ever modified.
 */
public record Comparison(FieldSet added, FieldSet modified, FieldSet removed) {
    static final Comparison SAME = new Comparison(FieldSet.EMPTY, FieldSet.EMPTY, FieldSet.EMPTY);

    /** Whether nothing differs. */
    public boolean isEmpty() {
        return added.isEmpty() && modified.isEmpty() && removed.isEmpty();
    }

    /** The paths that got a value. */
    FieldSet written() {
        return added.union(modified);
    }

    Comparison map(UnaryOperator<FieldSet> change) {
        return new Comparison(change.apply(added), change.apply(modified), change.apply(removed));
    }
}
