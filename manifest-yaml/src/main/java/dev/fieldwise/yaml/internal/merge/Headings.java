package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.toMap;

import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A comment or a blank line belongs to the element below it, until a side shows otherwise: it puts something between the two, or
 * removes the element and leaves the lines. Such lines are a heading, and become an element of their own on all three sides.
 */
final class Headings<T extends Commented<T>> {
    private final Sides<Map<String, T>> elements;
    private final Sides<List<String>> orders;
    private final Sides<Map<String, Integer>> positions;
    /** For each side, by the id of the element that they are cut from: the id of a heading, and its number of lines. */
    private final Sides<Map<String, Cut>> cuts = Sides.of(side -> new HashMap<>());

    private record Cut(String id, int lines) {}

    private Headings(Sides<Map<String, T>> elements) {
        this.elements = elements;
        this.orders = elements.map(side -> List.copyOf(side.keySet()));
        this.positions =
                orders.map(ids -> IntStream.range(0, ids.size()).boxed().collect(toMap(ids::get, index -> index)));
    }

    /** A heading is the absent element with a lead. */
    static <T extends Commented<T>> Pairing<T> apart(Pairing<T> pairing, T absent) {
        Headings<T> headings = new Headings<>(pairing.elements());
        headings.findAll();
        return new Pairing<>(Sides.of(side -> headings.split(side, absent)), pairing.unsure(), pairing.sort());
    }

    private void findAll() {
        Map<Side, Integer> places = new EnumMap<>(Side.class);
        for (String id : orders.base()) {
            if (!lead(Side.BASE, id).isEmpty()) {
                find(id, Sides.of(side -> heir(side, id, places.getOrDefault(side, 0))));
            }
            for (Side side : Side.editors()) {
                Integer position = positions.get(side).get(id);
                if (position != null) {
                    places.put(side, position + 1);
                }
            }
        }
    }

    /** The other element that has the first line of this one's lead now: a new one in its place, or the next old one. */
    private Optional<String> heir(Side side, String id, int place) {
        List<String> lines = lead(Side.BASE, id);
        if (commonStart(lines, lead(side, id)) == lines.size()) {
            return Optional.empty();
        }
        for (String next : orders.get(side).subList(place, orders.get(side).size())) {
            int has = commonStart(lines, lead(side, next));
            if (has > commonStart(lines, lead(Side.BASE, next)) && has > commonStart(lines, lead(side, id))) {
                return Optional.of(next).filter(heir -> !cuts.get(side).containsKey(heir));
            }
            if (elements.base().containsKey(next)) {
                break;
            }
        }
        return Optional.empty();
    }

    private void find(String id, Sides<Optional<String>> heirs) {
        List<String> lines = lead(Side.BASE, id);
        int length = Side.editors().stream()
                .mapToInt(side -> heirs.get(side)
                        .map(heir -> commonStart(lines, lead(side, heir)))
                        .orElse(0))
                .max()
                .orElse(0);
        for (Side side : length == 0 ? List.<Side>of() : List.of(Side.values())) {
            String holder = heirs.get(side).orElse(id);
            List<String> held = lead(side, holder);
            int same = Math.min(length, commonStart(lines, held));
            // A side that reworded the heading has it above whatever is left of the rest.
            int reworded = held.size() - Math.min(lines.size() - length, held.size());
            Cut cut = new Cut("above " + id, same == length || !holder.equals(id) ? same : Math.max(same, reworded));
            cuts.get(side).putIfAbsent(holder, cut);
        }
    }

    private Map<String, T> split(Side side, T absent) {
        Map<String, T> split = new LinkedHashMap<>();
        elements.get(side).forEach((id, element) -> {
            Cut cut = cuts.get(side).get(id);
            if (cut == null) {
                split.put(id, element);
            } else {
                List<String> lines = Lines.of(element.lead());
                split.put(cut.id, absent.withLead(String.join("", lines.subList(0, cut.lines))));
                split.put(id, element.withLead(String.join("", lines.subList(cut.lines, lines.size()))));
            }
        });
        return split;
    }

    private List<String> lead(Side side, String id) {
        T element = elements.get(side).get(id);
        return element == null ? List.of() : Lines.of(element.lead());
    }

    private static int commonStart(List<String> one, List<String> other) {
        int length = 0;
        while (length < Math.min(one.size(), other.size()) && one.get(length).equals(other.get(length))) {
            length++;
        }
        return length;
    }
}
