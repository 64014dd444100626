package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.merge.Origins.Gap;
import dev.fieldwise.yaml.internal.merge.Origins.Known;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Doubts the origin that was found for an element, where another element has as good a claim. It lowers the certainties. They and
 * the origins are by the index in the side.
 */
@SuppressWarnings("ArrayRecordComponent")
record AmbiguousOrigins(
        List<Known> base, List<Known> side, SequenceType sort, int[] origins, Map<Integer, Certainty> certainties) {
    /** How far above and below an element others are looked for that are just like it. */
    private static final int NEIGHBOURS = 8;

    /** An edit of an item that was split in two may be meant for either half. */
    void doubtSplits(Gap gap) {
        List<Integer> added =
                gap.come().stream().filter(index -> origins[index] < 0).toList();
        if (added.isEmpty() || (long) gap.gone().size() * added.size() > Origins.MOST_COMPARISONS) {
            return;
        }
        List<Similarity> news = Origins.likenesses(added, side);
        for (int index : gap.come()) {
            if (origins[index] >= 0 && side.get(index).name().isEmpty()) {
                Similarity old = base.get(origins[index]).likeness();
                Similarity heir = side.get(index).likeness();
                if (news.stream().anyMatch(other -> old.isSplitInto(heir, other))) {
                    certainties.put(index, Certainty.DOUBTFUL);
                }
            }
        }
    }

    /** An item may as well have been made into, or of, any other that only has more or less than it. */
    void doubtAmongChanged(Gap all) {
        List<Integer> linked = all.come().stream()
                .filter(index -> origins[index] >= 0 && side.get(index).isContainer())
                .toList();
        if (linked.isEmpty() || (long) all.gone().size() * all.come().size() > Origins.MOST_COMPARISONS) {
            linked.forEach(index -> certainties.replace(index, Certainty.SURE, Certainty.LIKELY));
            return;
        }
        List<Similarity> olds = Origins.likenesses(all.gone(), base);
        List<Similarity> news = Origins.likenesses(all.come(), side);
        for (int index : linked) {
            Similarity old = olds.get(all.gone().indexOf(origins[index]));
            Similarity heir = news.get(all.come().indexOf(index));
            if (news.stream().anyMatch(other -> !other.equals(heir) && old.growsOrShrinksInto(other))
                    || olds.stream().anyMatch(other -> !other.equals(old) && other.growsOrShrinksInto(heir))) {
                certainties.put(index, Certainty.DOUBTFUL);
            }
        }
    }

    /** What stayed of an element is no evidence if a neighbour has it too: then any new one would look like it. */
    void doubtAmongNeighbours(int index) {
        int from = origins[index];
        Certainty certainty = certainties.getOrDefault(index, Certainty.SURE);
        if (from < 0
                || certainty == Certainty.DOUBTFUL
                || (certainty == Certainty.SURE
                        && base.get(from).name().equals(side.get(index).name()))) {
            return;
        }
        Similarity heir = side.get(index).likeness();
        double score = base.get(from).likeness().to(heir);
        // Documents that nobody changed have no key, and must not be read.
        if (IntStream.range(Math.max(0, from - NEIGHBOURS), Math.min(base.size(), from + NEIGHBOURS + 1))
                .filter(other -> other != from
                        && (!sort.isKeyed() || base.get(other).key().isPresent()))
                .anyMatch(other -> base.get(other).likeness().to(heir) >= score)) {
            certainties.put(index, Certainty.DOUBTFUL);
        }
    }
}
