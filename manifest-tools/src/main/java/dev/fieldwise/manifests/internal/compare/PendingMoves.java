package dev.fieldwise.manifests.internal.compare;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.merge.PathElement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The items of a list that a patch has not yet moved to their new places. It is a Fenwick tree over their old ones. */
public final class PendingMoves {
    private final Map<PathElement, Integer> positions = new HashMap<>();
    private final int[] placedCounts;

    public PendingMoves(List<PathElement> items) {
        items.forEach(item -> positions.put(item, positions.size()));
        placedCounts = new int[items.size() + 1];
    }

    /** Takes an item out, and says how many stood before it. */
    public int take(PathElement item) {
        int position = requireNonNull(positions.get(item));
        int placedBefore = 0;
        for (int node = position; node > 0; node -= Integer.lowestOneBit(node)) {
            placedBefore += placedCounts[node];
        }
        for (int node = position + 1; node < placedCounts.length; node += Integer.lowestOneBit(node)) {
            placedCounts[node]++;
        }
        return position - placedBefore;
    }
}
