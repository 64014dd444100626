package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Diff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the element of the base that each element of one side was made of: by key, by content, by likeness, and by place. */
final class Origins {
    /** Each element that went is compared with each that came. Past this, only places count. */
    static final int MOST_COMPARISONS = 250_000;

    private static final double SUSPICIOUS = 0.3;
    private static final double ALIKE_ANYWHERE = 0.6;

    private final List<Known> base;
    private final List<Known> side;
    private final SequenceType sort;
    private final int[] origins;
    private final BitSet taken = new BitSet();
    private final Map<Integer, Certainty> certainties = new HashMap<>();

    /** An element, with its key if it has one to itself. */
    record Known(Element element, Optional<String> key) {
        Object token() {
            return key.isPresent() ? key : element.content();
        }

        boolean isContainer() {
            return element.value().isContainerNode();
        }

        /** That of an item or an object, or else nothing. */
        String name() {
            JsonNode value = element.value();
            return (value.has("metadata") ? value.path("metadata") : value)
                    .path("name")
                    .asText();
        }

        Similarity likeness() {
            return new Similarity(element.value());
        }
    }

    /** In this order, so that an item that was moved and edited comes before whatever stands in its old place. */
    private enum Search {
        SURELY_MOVED,
        IN_PLACE,
        ANYWHERE
    }

    Origins(List<Known> base, List<Known> side, SequenceType sort) {
        this.base = base;
        this.side = side;
        this.sort = sort;
        this.origins = Diff.asGit(tokens(base), tokens(side)).origins(side.size());
        Arrays.stream(origins).filter(origin -> origin >= 0).forEach(taken::set);
        linkMoved();
        Gap all = unlinked();
        List<Gap> gaps = gaps();
        if (!sort.isKeyed() && gaps.size() > 1) {
            linkAlike(all, Search.SURELY_MOVED);
        }
        gaps().forEach(gap -> linkAlike(gap, Search.IN_PLACE));
        gaps().forEach(this::linkByPlace);
        if (gaps.size() > 1) {
            linkAlike(unlinked(), Search.ANYWHERE);
        }
        AmbiguousOrigins rivals = new AmbiguousOrigins(base, side, sort, origins, certainties);
        if (!sort.isKeyed()) {
            gaps.forEach(rivals::doubtSplits);
            rivals.doubtAmongChanged(all);
        }
        if (sort != SequenceType.MEMBERS) {
            all.come.forEach(rivals::doubtAmongNeighbours);
        }
    }

    /** The index in the base, or -1 for a new element. */
    int of(int index) {
        return origins[index];
    }

    Certainty certaintyOf(int index) {
        return certainties.getOrDefault(index, Certainty.SURE);
    }

    private static List<Object> tokens(List<Known> elements) {
        return elements.stream().map(Known::token).toList();
    }

    private void linkMoved() {
        Map<Object, List<Integer>> went =
                gone().boxed().collect(groupingBy(index -> base.get(index).token()));
        Map<Object, List<Integer>> came =
                come().boxed().collect(groupingBy(index -> side.get(index).token()));
        came.forEach((token, indexes) -> {
            List<Integer> from = went.getOrDefault(token, List.of());
            if (from.size() == 1 && indexes.size() == 1 && canMove(side.get(indexes.get(0)))) {
                link(from.get(0), indexes.get(0), Certainty.SURE);
            }
        });
    }

    /** An argument or a line that stands elsewhere means something else. */
    private boolean canMove(Known known) {
        return sort != SequenceType.ORDERED || known.isContainer();
    }

    /** Links each two that are more like each other than either is like any other. */
    private void linkAlike(Gap gap, Search search) {
        if (gap.gone.isEmpty() || gap.come.isEmpty() || (long) gap.gone.size() * gap.come.size() > MOST_COMPARISONS) {
            return;
        }
        List<Similarity> olds = likenesses(gap.gone, base);
        List<Similarity> news = likenesses(gap.come, side);
        double[][] scores = olds.stream()
                .map(old -> news.stream().mapToDouble(old::to).toArray())
                .toArray(double[][]::new);
        int latest = -1;
        for (int row = 0; row < olds.size(); row++) {
            int column = best(scores[row]);
            if (column < 0
                    || best(Arrays.stream(scores)
                                    .mapToDouble(each -> each[column])
                                    .toArray())
                            != row) {
                continue;
            }
            int from = gap.gone.get(row);
            int to = gap.come.get(column);
            Certainty certainty = certainty(from, to, olds.get(row), news.get(column), search == Search.IN_PLACE);
            if (isLinked(search, side.get(to), certainty, scores[row][column])
                    && (column > latest || canMove(side.get(to)))) {
                link(from, to, certainty);
                latest = column;
            }
        }
    }

    /** A link in doubt carries no edit over, but makes a conflict of one, and of a deletion. */
    private boolean isLinked(Search search, Known heir, Certainty certainty, double likeness) {
        if (sort.isKeyed() || search == Search.IN_PLACE) {
            return certainty != Certainty.DOUBTFUL || (sort == SequenceType.KEYED && likeness >= SUSPICIOUS);
        }
        return heir.isContainer()
                && likeness >= ALIKE_ANYWHERE
                && (certainty == Certainty.SURE || (search == Search.ANYWHERE && heir.key.isEmpty()));
    }

    /** Where as many came as went, each took the place of one. */
    private void linkByPlace(Gap gap) {
        for (int index = 0; gap.gone.size() == gap.come.size() && index < gap.gone.size(); index++) {
            int from = gap.gone.get(index);
            int to = gap.come.get(index);
            Similarity old = base.get(from).likeness();
            Similarity fresh = side.get(to).likeness();
            Certainty certainty = certainty(from, to, old, fresh, true);
            boolean isSuspected = !sort.isKeyed()
                    || (sort == SequenceType.KEYED && (side.get(to).key.isEmpty() || old.to(fresh) >= SUSPICIOUS));
            if (certainty != Certainty.DOUBTFUL || isSuspected) {
                link(from, to, certainty);
            }
        }
    }

    private Certainty certainty(int from, int to, Similarity old, Similarity fresh, boolean isInPlace) {
        Known before = base.get(from);
        Known after = side.get(to);
        boolean hasNewKey = before.key.isPresent() && after.key.isPresent();
        boolean isSure;
        if (hasNewKey && (sort.isKeyed() || !nameOf(before).isEmpty())) {
            isSure = (isInPlace || sort.isKeyed())
                    && old.isRenamedTo(fresh, new Similarity.Renaming(nameOf(before), nameOf(after), isInPlace));
        } else if (sort.isKeyed() && old.hasTheOneFieldOf(fresh)) {
            // In a list without keys a lone field, such as a step's command, is what tells one item from another.
            isSure = true;
        } else {
            isSure = after.isContainer() ? old.growsOrShrinksInto(fresh) : old.isEditedInto(fresh);
        }
        if (isSure) {
            return Certainty.SURE;
        }
        // Where order means nothing, a place is no evidence against a new subject.
        boolean placeCounts =
                isInPlace && sort != SequenceType.MEMBERS && !(hasNewKey && sort == SequenceType.UNORDERED);
        return placeCounts && old.isEditedInto(fresh) ? Certainty.LIKELY : Certainty.DOUBTFUL;
    }

    private String nameOf(Known known) {
        return sort == SequenceType.MEMBERS ? known.key.orElseThrow() : known.name();
    }

    private void link(int from, int to, Certainty certainty) {
        origins[to] = from;
        taken.set(from);
        certainties.put(to, certainty);
    }

    /** What went and what came after one linked element. */
    record Gap(List<Integer> gone, List<Integer> come) {}

    private Gap unlinked() {
        return new Gap(gone().boxed().toList(), come().boxed().toList());
    }

    private List<Gap> gaps() {
        Map<Integer, Gap> gaps = new TreeMap<>();
        Function<Integer, Gap> after =
                linked -> gaps.computeIfAbsent(linked, unused -> new Gap(new ArrayList<>(), new ArrayList<>()));
        int linked = -1;
        for (int index = 0; index < base.size(); index++) {
            if (taken.get(index)) {
                linked = index;
            } else {
                after.apply(linked).gone.add(index);
            }
        }
        linked = -1;
        for (int index = 0; index < side.size(); index++) {
            if (origins[index] >= 0) {
                linked = origins[index];
            } else {
                after.apply(linked).come.add(index);
            }
        }
        return List.copyOf(gaps.values());
    }

    private IntStream gone() {
        return IntStream.range(0, base.size()).filter(index -> !taken.get(index));
    }

    private IntStream come() {
        return IntStream.range(0, side.size()).filter(index -> origins[index] < 0);
    }

    static List<Similarity> likenesses(List<Integer> indexes, List<Known> elements) {
        return indexes.stream().map(index -> elements.get(index).likeness()).toList();
    }

    /** The index of the one highest score, or -1 if there is a tie. */
    private static int best(double[] scores) {
        double highest = Arrays.stream(scores).max().orElse(0);
        int[] winners = IntStream.range(0, scores.length)
                .filter(index -> scores[index] == highest)
                .toArray();
        return winners.length == 1 && highest > 0 ? winners[0] : -1;
    }
}
