package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that a value has the shapes that its topology allows. The other walkers rely on it. */
final class Fit {
    private final Subject subject;
    private final List<Misfit> misfits = new ArrayList<>();

    private Fit(Topology topology, JsonNode value, Subject subject) {
        this.subject = subject;
        check(topology.resolved(), value, 0);
    }

    /** Only a config must be free of duplicates. */
    static void require(Topology topology, JsonNode value, Subject subject) {
        Fit fit = new Fit(topology, value, subject);
        if (!fit.misfits.isEmpty()) {
            List<Problem> problems = fit.misfits.stream()
                    .map(misfit -> new Problem(new FieldPath(List.copyOf(misfit.path)), misfit.message))
                    .toList();
            throw new InvalidObjectException(subject, problems);
        }
    }

    static boolean holds(Topology topology, JsonNode value) {
        return new Fit(topology, value, Subject.OBJECT).misfits.isEmpty();
    }

    private void check(Topology topology, JsonNode value, int depth) {
        if (depth > Limits.OBJECT_DEPTH) {
            throw new InvalidObjectException(subject, FieldPath.ROOT, Limits.tooDeep(Limits.OBJECT_DEPTH));
        }
        if (value instanceof TextNode && (topology == ScalarTopology.STRING || topology == ScalarTopology.UNCHECKED)) {
            return;
        }
        MapTopology map = topology.asMap();
        ListTopology list = topology.asList();
        if (map != null && value instanceof ObjectNode members) {
            checkMembers(map, members, depth + 1);
        } else if (list != null && value instanceof ArrayNode items) {
            checkItems(list, items, depth + 1);
        } else if (!allowsScalar(topology, value) && !value.isNull()) {
            report("expected " + expectation(topology) + ", got " + JsonValues.describe(value));
        }
    }

    private static boolean allowsScalar(Topology topology, JsonNode value) {
        return topology instanceof ScalarTopology scalar
                ? scalar.allows(value)
                : topology instanceof UntypedTopology && ScalarTopology.isScalar(value);
    }

    private static String expectation(Topology topology) {
        if (topology instanceof ScalarTopology scalar) {
            return scalar.expectation;
        }
        return topology instanceof MapTopology ? "a map" : topology instanceof ListTopology ? "a list" : "a JSON value";
    }

    private void checkMembers(MapTopology map, ObjectNode members, int depth) {
        for (Map.Entry<String, JsonNode> member : members.properties()) {
            int known = misfits.size();
            Topology topology = map.find(member.getKey());
            if (topology == null) {
                report("field not declared in schema");
            } else {
                check(topology, member.getValue(), depth);
            }
            if (misfits.size() > known) {
                placeUnder(new PathElement.Member(member.getKey()), known);
            }
        }
    }

    private void checkItems(ListTopology list, ArrayNode items, int depth) {
        Set<String> seen = list.isAtomic() || subject != Subject.CONFIG || list.isPlainlyDistinct(items)
                ? null
                : new HashSet<>(2 * items.size());
        for (int index = 0; index < items.size(); index++) {
            JsonNode item = items.get(index);
            int known = misfits.size();
            boolean identified = !list.isAtomic() && list.identifies(item);
            if (!list.isAtomic() && !identified) {
                report(whyUnidentified(list, item));
            } else {
                if (seen != null && !seen.add(list.token(item))) {
                    report("duplicate of the item " + FieldPath.ROOT.child(Tokens.element(list.token(item))));
                    identified = false;
                }
                check(list.items(), item, depth);
            }
            if (misfits.size() > known) {
                placeUnder(identified ? Tokens.element(list.token(item)) : new PathElement.Index(index), known);
            }
        }
    }

    private static String whyUnidentified(ListTopology list, JsonNode item) {
        if (list.keyFields().isEmpty()) {
            return "an item of a set must be a scalar, not " + JsonValues.describe(item);
        }
        return item.isObject()
                ? "the item needs its key: " + String.join(", ", list.keyFields())
                : "expected a map, got " + JsonValues.describe(item);
    }

    private void report(String message) {
        if (misfits.size() < Limits.PROBLEMS) {
            misfits.add(new Misfit(new ArrayDeque<>(), Limits.listed(message, misfits.size())));
        }
    }

    /** Paths grow on the way back up, so that a value that fits pays for none. */
    private void placeUnder(PathElement element, int firstMisfit) {
        misfits.subList(firstMisfit, misfits.size()).forEach(misfit -> misfit.path.addFirst(element));
    }

    private record Misfit(Deque<PathElement> path, String message) {}
}
