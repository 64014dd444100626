package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the three sides have between two elements that they all kept.
 *
 * @param above the id of the one above, or nothing at the start
 */
record ChangedRegion<T extends Element>(Pairing<T> pairing, String above, Sides<List<String>> ids, String below) {
    /** Whether, in a sequence without keys, an addition has no place that both sides would agree on. */
    boolean clashes() {
        Sides<List<Object>> additions = Sides.of(
                side -> added(side).stream().map(id -> content(side, id)).toList());
        if (Side.editors().stream().anyMatch(side -> repeatsANeighbour(side, additions.get(side)))) {
            return true;
        }
        if (pairing.sort() == SequenceType.UNORDERED) {
            return !additions.agree()
                    && Side.editors().stream()
                            .anyMatch(side -> hasAdditions(side) && replacesWhatTheOtherTouched(side));
        }
        if (!additions.ours().isEmpty() && !additions.theirs().isEmpty()) {
            return !additions.agree();
        }
        Side adder = additions.ours().isEmpty() ? Side.THEIRS : Side.OURS;
        return !additions.agree() && (replacesWhatTheOtherTouched(adder) || losesItsPlace(adder));
    }

    boolean hasAdditions(Side side) {
        return !added(side).isEmpty();
    }

    /** For each of our additions, the same one of theirs. */
    Map<String, String> twins() {
        Map<Object, Deque<String>> theirs = added(Side.THEIRS).stream()
                .collect(groupingBy(id -> content(Side.THEIRS, id), toCollection(ArrayDeque::new)));
        Map<String, String> twins = new HashMap<>();
        for (String id : added(Side.OURS)) {
            Deque<String> same = theirs.get(content(Side.OURS, id));
            if (same != null && !same.isEmpty()) {
                twins.put(id, same.remove());
            }
        }
        return twins;
    }

    /** Whether one side added what the other made of the element beside it. That may be meant once or twice. */
    private boolean repeatsANeighbour(Side adder, List<Object> additions) {
        return Stream.of(above, below)
                .anyMatch(id -> isReworded(adder.other(), id)
                        && !isReworded(adder, id)
                        && additions.contains(content(adder.other(), id)));
    }

    private boolean replacesWhatTheOtherTouched(Side adder) {
        return ids.base().stream()
                .anyMatch(id -> !has(adder, id)
                        && !(has(adder.other(), id)
                                && content(adder.other(), id).equals(content(Side.BASE, id))));
    }

    /** The other side rewrote what stood around an addition. */
    private boolean losesItsPlace(Side adder) {
        String previous = above;
        boolean isAfterAddition = false;
        for (String id :
                Stream.concat(ids.get(adder).stream(), Stream.of(below)).toList()) {
            if (isNew(id)) {
                isAfterAddition = true;
            } else if (isAfterAddition
                    && (isRewritten(adder.other(), previous, id)
                            || isReplaced(adder.other(), previous)
                            || isReplaced(adder.other(), id))) {
                return true;
            } else {
                previous = id;
                isAfterAddition = false;
            }
        }
        return false;
    }

    /** A line or an argument leans on its neighbours, so one that is left beside a gap must be as it was. */
    private boolean isRewritten(Side side, String one, String other) {
        return (isGone(side, one) && (isGone(side, other) || isReworded(side, other)))
                || (isGone(side, other) && isReworded(side, one));
    }

    /** What took an item's place is an addition too, and may be a catch-all. */
    private boolean isReplaced(Side side, String id) {
        Element element = pairing.elements().get(side).get(id);
        return element != null
                && (element.value().isContainerNode()
                        ? pairing.unsure().get(side).containsKey(id)
                        : pairing.isDoubtful(side, id));
    }

    private boolean isReworded(Side side, String id) {
        Element element = pairing.elements().get(side).get(id);
        return element != null
                && !isNew(id)
                && element.value().isValueNode()
                && !element.content().equals(content(Side.BASE, id));
    }

    private boolean isGone(Side side, String id) {
        return !id.isEmpty() && (!has(side, id) || pairing.isDoubtful(side, id));
    }

    private List<String> added(Side side) {
        return ids.get(side).stream().filter(this::isNew).toList();
    }

    private boolean isNew(String id) {
        return !id.isEmpty() && !has(Side.BASE, id);
    }

    private boolean has(Side side, String id) {
        return pairing.elements().get(side).containsKey(id);
    }

    private Object content(Side side, String id) {
        return requireNonNull(pairing.elements().get(side).get(id)).content();
    }
}
