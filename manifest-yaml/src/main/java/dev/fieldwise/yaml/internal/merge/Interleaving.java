package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Regions;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Puts the elements of three sequences into the merged order. */
final class Interleaving<T extends Element> {
    private final Pairing<T> pairing;
    private final T absent;
    private final MergeContext context;
    private final Map<String, Integer> placesInBase = new HashMap<>();
    /** For each side, what follows each element among those that all three have. Nothing stands for both ends. */
    private final Sides<Map<String, String>> successors;

    private Interleaving(Pairing<T> pairing, T absent, MergeContext context) {
        this.pairing = pairing;
        this.absent = absent;
        this.context = context;
        this.successors = pairing.elements().map(side -> successorsAmong(side.keySet()));
        pairing.elements().base().keySet().forEach(id -> placesInBase.put(id, placesInBase.size()));
    }

    /**
     * The elements that both sides have are anchors, in the order of the side that changed it. What only one side has comes after
     * every anchor that precedes it there.
     *
     * @param absent stands in where a sequence lacks the element
     */
    static <T extends Element> List<ElementVersions<T>> rows(Pairing<T> pairing, T absent, MergeContext context) {
        return new Interleaving<>(pairing, absent, context).rows();
    }

    private List<ElementVersions<T>> rows() {
        List<String> anchors = anchors();

        Sides<Map<Integer, List<String>>> between = pairing.elements().map(side -> between(side.keySet(), anchors));
        List<ElementVersions<T>> rows = new ArrayList<>();
        for (int slot = 0; slot <= anchors.size(); slot++) {
            int here = slot;
            Sides<List<String>> ids = between.map(side -> side.getOrDefault(here, List.of()));
            String above = slot == 0 ? "" : anchors.get(slot - 1);
            String below = slot == anchors.size() ? "" : anchors.get(slot);
            if (ids.stream().anyMatch(side -> !side.isEmpty())) {
                rows.addAll(region(new ChangedRegion<>(pairing, above, ids, below)));
            }
            if (!below.isEmpty()) {
                rows.add(row(below));
            }
        }
        return rows;
    }

    private List<String> anchors() {
        Sides<List<String>> kept = pairing.elements()
                .map(side ->
                        side.keySet().stream().filter(pairing::isEverywhere).toList());
        List<String> order = kept.clash()
                ? bothOrders(kept)
                        .orElseGet(() -> pairing.sort() == SequenceType.MEMBERS ? kept.ours() : context.conflict(kept))
                : kept.get(context.winner("order", kept));
        // What both sides added is an anchor too, placed as the side that gave the order has it.
        Side giver = order.equals(kept.ours()) || !order.equals(kept.theirs()) ? Side.OURS : Side.THEIRS;

        Map<Integer, List<String>> others =
                between(pairing.elements().get(giver).keySet(), order);
        List<String> anchors = new ArrayList<>();
        for (int slot = 0; slot <= order.size(); slot++) {
            others.getOrDefault(slot, List.of()).stream()
                    .filter(pairing.elements().get(giver.other())::containsKey)
                    .forEach(anchors::add);
            anchors.addAll(order.subList(slot, Math.min(slot + 1, order.size())));
        }
        return anchors;
    }

    /** The order that has both sides' moves, if they are apart. */
    private static Optional<List<String>> bothOrders(Sides<List<String>> orders) {
        List<Sides<List<String>>> regions = Regions.cut(orders);
        List<String> order =
                regions.stream().flatMap(region -> region.changed().stream()).toList();
        return regions.stream().noneMatch(Sides::clash)
                        && order.size() == orders.base().size()
                        && Set.copyOf(order).size() == order.size()
                ? Optional.of(order)
                : Optional.empty();
    }

    /** The ids that are no anchors, by the slot of the latest anchor that precedes them. */
    private static Map<Integer, List<String>> between(Set<String> ids, List<String> anchors) {
        Map<String, Integer> slots = new HashMap<>();
        anchors.forEach(id -> slots.put(id, slots.size() + 1));
        Map<Integer, List<String>> between = new HashMap<>();
        int latest = 0;
        for (String id : ids) {
            latest = Math.max(latest, slots.getOrDefault(id, 0));
            if (!slots.containsKey(id)) {
                between.computeIfAbsent(latest, unused -> new ArrayList<>()).add(id);
            }
        }
        return between;
    }

    private List<ElementVersions<T>> region(ChangedRegion<T> region) {
        Sides<List<String>> ids = region.ids();
        if (!pairing.sort().isKeyed()
                && (region.clashes() || (pairing.sort() == SequenceType.ORDERED && isTornApart(region)))) {
            Map<String, T> winner = context.conflict(pairing.elements());
            return context.conflict(ids).stream()
                    .map(id -> new ElementVersions<>(id, Sides.all(winner.getOrDefault(id, absent)), false))
                    .toList();
        }
        Map<String, String> twins = pairing.sort().isKeyed() ? Map.of() : region.twins();
        Set<String> theirTwins = Set.copyOf(twins.values());
        Map<String, Integer> ranks = new HashMap<>();
        Side.editors().forEach(side -> rank(ids.get(side), ids.base(), ranks));
        return Stream.concat(ids.ours().stream(), ids.theirs().stream())
                .filter(id -> !theirTwins.contains(id))
                .sorted(Comparator.comparing(id -> ranks.getOrDefault(id, 0)))
                .map(id -> twins.containsKey(id) ? twinRow(id, twins.get(id)) : row(id))
                .toList();
    }

    /** Whether one side added between two anchors that are neighbours only by the other side's moves. */
    private boolean isTornApart(ChangedRegion<T> region) {
        return Side.editors().stream()
                .anyMatch(side -> region.hasAdditions(side)
                        && !region.below().equals(successors.get(side).get(region.above())));
    }

    private Map<String, String> successorsAmong(Set<String> ids) {
        Map<String, String> next = new HashMap<>();
        String previous = "";
        for (String id : ids) {
            if (pairing.isEverywhere(id)) {
                next.put(previous, id);
                previous = id;
            }
        }
        next.put(previous, "");
        return next;
    }

    /** An addition lies midway between its old neighbours, though the other side removed them. On a tie ours comes first. */
    private void rank(List<String> ids, List<String> old, Map<String, Integer> ranks) {
        int lower = old.isEmpty() ? 0 : placesInBase.getOrDefault(old.get(0), 0) - 1;
        int end = old.isEmpty() ? 0 : placesInBase.getOrDefault(old.get(old.size() - 1), 0) + 1;
        List<String> waiting = new ArrayList<>();
        for (String id : ids) {
            Integer place = placesInBase.get(id);
            if (place == null) {
                waiting.add(id);
            } else {
                int upper = Math.max(lower, place);
                int middle = lower + upper;
                waiting.forEach(added -> ranks.put(added, middle));
                waiting.clear();
                ranks.put(id, 2 * upper);
                lower = upper;
            }
        }
        int middle = lower + Math.max(lower, end);
        waiting.forEach(added -> ranks.put(added, middle));
    }

    private ElementVersions<T> row(String id) {
        return new ElementVersions<>(id, pairing.versions(id, absent), pairing.isReplaced(id));
    }

    private ElementVersions<T> twinRow(String ours, String theirs) {
        T our = pairing.versions(ours, absent).ours();
        T their = pairing.versions(theirs, absent).theirs();
        return new ElementVersions<>(ours, new Sides<>(absent, our, their), false);
    }
}
