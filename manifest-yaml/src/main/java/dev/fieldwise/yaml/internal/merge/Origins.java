package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Diff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the element of the base that each element of one side was made of: by key, by content, by likeness, and by place. */
final class Origins {
    /** Each element that went is compared with each that came. Past this, only places count. */
    private static final int MOST_COMPARISONS = 250_000;

    private static final double SUSPICIOUS = 0.3;

    private final List<Known> base;
    private final List<Known> side;
    private final Sort sort;
    private final int[] origins;
    private final BitSet taken = new BitSet();
    private final BitSet doubtful = new BitSet();

    /** An element, with its key if it has one to itself. */
    record Known(Element element, Optional<String> key) {
        Object token() {
            return key.isPresent() ? key : element.content();
        }
    }

    Origins(List<Known> base, List<Known> side, Sort sort) {
        this.base = base;
        this.side = side;
        this.sort = sort;
        this.origins = Diff.asGit(tokens(base), tokens(side)).origins(side.size());
        Arrays.stream(origins).filter(origin -> origin >= 0).forEach(taken::set);
        linkMoved();
        List<Gap> gaps = gaps();
        gaps.forEach(gap -> linkAlike(gap, true));
        gaps().forEach(this::linkByPlace);
        if (sort == Sort.ORDERED) {
            gaps.forEach(this::doubtSplits);
        }
        if (sort != Sort.ORDERED && gaps.size() > 1) {
            linkAlike(new Gap(gone().boxed().toList(), come().boxed().toList()), false);
        }
    }

    /** The index in the base, or -1 for a new element. */
    int of(int index) {
        return origins[index];
    }

    /** Whether the element may as well be another one that took the place of its origin. */
    boolean isDoubtful(int index) {
        return doubtful.get(index);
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
                link(from.get(0), indexes.get(0), true);
            }
        });
    }

    /** An argument or a line that stands elsewhere means something else. */
    private boolean canMove(Known known) {
        return sort != Sort.ORDERED || known.element.value().isContainerNode();
    }

    /** Links each two that are more like each other than either is like any other. */
    private void linkAlike(Gap gap, boolean isInPlace) {
        if (gap.gone.isEmpty() || gap.come.isEmpty() || (long) gap.gone.size() * gap.come.size() > MOST_COMPARISONS) {
            return;
        }
        List<Likeness> olds = likenesses(gap.gone, base);
        List<Likeness> news = likenesses(gap.come, side);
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
            boolean isSure = isSure(from, to, olds.get(row), news.get(column), isInPlace);
            boolean isSuspected = sort == Sort.KEYED && scores[row][column] >= SUSPICIOUS;
            if ((isSure || isSuspected) && (column > latest || canMove(side.get(to)))) {
                link(from, to, isSure);
                latest = column;
            }
        }
    }

    /** An edit of an item that was split in two may be meant for either half. */
    private void doubtSplits(Gap gap) {
        List<Integer> added =
                gap.come.stream().filter(index -> origins[index] < 0).toList();
        if (added.isEmpty() || (long) gap.gone.size() * added.size() > MOST_COMPARISONS) {
            return;
        }
        List<Likeness> news = likenesses(added, side);
        for (int index : gap.come) {
            if (origins[index] >= 0 && side.get(index).key.isEmpty()) {
                Likeness old = new Likeness(base.get(origins[index]).element.value());
                Likeness heir = new Likeness(side.get(index).element.value());
                if (news.stream().anyMatch(other -> old.isSplitInto(heir, other))) {
                    doubtful.set(index);
                }
            }
        }
    }

    /** Where as many came as went, each took the place of one. */
    private void linkByPlace(Gap gap) {
        for (int index = 0; gap.gone.size() == gap.come.size() && index < gap.gone.size(); index++) {
            int from = gap.gone.get(index);
            int to = gap.come.get(index);
            Likeness old = new Likeness(base.get(from).element.value());
            Likeness fresh = new Likeness(side.get(to).element.value());
            boolean isSure = isSure(from, to, old, fresh, true);
            boolean isSuspected = sort == Sort.ORDERED
                    || (sort == Sort.KEYED && (side.get(to).key.isEmpty() || old.to(fresh) >= SUSPICIOUS));
            if (isSure || isSuspected) {
                link(from, to, isSure);
            }
        }
    }

    private boolean isSure(int from, int to, Likeness old, Likeness fresh, boolean isInPlace) {
        Known before = base.get(from);
        Known after = side.get(to);
        // In an ordered list a lone field, such as a step's command, is what tells one item from another.
        return (before.key.isEmpty() || after.key.isEmpty())
                ? old.isEditedInto(fresh) || (sort != Sort.ORDERED && old.hasTheOneFieldOf(fresh))
                : old.isRenamedTo(fresh, new Likeness.Renaming(nameOf(before), nameOf(after), isInPlace));
    }

    private String nameOf(Known known) {
        if (sort == Sort.MEMBERS) {
            return known.key.orElseThrow();
        }
        JsonNode value = known.element.value();
        return (value.has("metadata") ? value.path("metadata") : value)
                .path("name")
                .asText();
    }

    private void link(int from, int to, boolean isSure) {
        origins[to] = from;
        taken.set(from);
        doubtful.set(to, !isSure);
    }

    /** What went and what came after one linked element. */
    private record Gap(List<Integer> gone, List<Integer> come) {}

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

    private static List<Likeness> likenesses(List<Integer> indexes, List<Known> elements) {
        return indexes.stream()
                .map(index -> new Likeness(elements.get(index).element.value()))
                .toList();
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
