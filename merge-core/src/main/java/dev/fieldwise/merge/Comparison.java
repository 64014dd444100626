package dev.fieldwise.merge;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What differs between two values. A node on one side only is added or removed along with every node below it. Only
 * leaves and empty containers are ever modified.
 *
 * @param reordered the sets and keyed lists whose shared items come in another order, which no owner minds
 */
public record Comparison(FieldSet added, FieldSet modified, FieldSet removed, FieldSet reordered) {
    static final Comparison SAME = new Comparison(FieldSet.EMPTY, FieldSet.EMPTY, FieldSet.EMPTY, FieldSet.EMPTY);

    /** Whether nothing differs. */
    public boolean isEmpty() {
        return added.isEmpty() && modified.isEmpty() && removed.isEmpty() && reordered.isEmpty();
    }

    /** The paths at which something differs, without those that only came or went along with an ancestor. */
    public List<FieldPath> paths() {
        return written().union(removed).roots().union(reordered).paths();
    }

    /** The paths that got a value. */
    FieldSet written() {
        return added.union(modified);
    }

    Comparison map(UnaryOperator<FieldSet> change) {
        return new Comparison(
                change.apply(added), change.apply(modified), change.apply(removed), change.apply(reordered));
    }
}
