package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One merge of a document. It is merged once for each side, and the results differ exactly where the markers belong.
 *
 * @param preferred the side that wins every conflict
 * @param isThorough whether it also opens what only one side changed, to take each of its edits on its own
 * @param isDisputed picks the edits of one side that count as conflicts
 * @param edits takes the edits that are taken from the other side
 * @param conflicts takes the places of conflicts
 */
record MergePass(
        Side preferred, boolean isThorough, Predicate<String> isDisputed, Set<String> edits, Set<String> conflicts) {
    static MergePass plain(Side preferred) {
        return new MergePass(preferred, false, edit -> false, new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    static MergePass disputing(Predicate<String> isDisputed, Side preferred) {
        return new MergePass(preferred, true, isDisputed, new LinkedHashSet<>(), new LinkedHashSet<>());
    }
}
