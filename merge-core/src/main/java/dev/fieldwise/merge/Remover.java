package dev.fieldwise.merge;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Deletes the paths that a two-way apply names. A container that this empties stays, empty. */
final class Remover {
    private Remover() {}

    static ObjectNode remove(
            Envelope envelope, Topology topology, ObjectNode merged, ObjectNode config, Collection<FieldPath> given) {
        if (given.isEmpty()) {
            return merged;
        }
        List<FieldPath> paths =
                given.stream().map(path -> Locator.completed(topology, path)).toList();
        List<Problem> problems = new ArrayList<>();
        paths.forEach(path -> objection(envelope, topology, merged, config, path)
                .ifPresent(why -> problems.add(new Problem(path, "cannot be removed: " + why))));
        if (!problems.isEmpty()) {
            throw new InvalidObjectException(Subject.CONFIG, problems);
        }
        ObjectNode rest = merged.deepCopy();
        for (FieldPath path : paths) {
            // An item may be there more than once.
            for (Optional<JsonPointer> place = topology.locate(rest, path);
                    place.isPresent();
                    place = topology.locate(rest, path)) {
                JsonPointer last = place.get().last();
                if (rest.at(place.get().head()) instanceof ArrayNode list) {
                    list.remove(last.getMatchingIndex());
                } else {
                    rest.withObject(place.get().head()).remove(last.getMatchingProperty());
                }
            }
        }
        return rest;
    }

    private static Optional<String> objection(
            Envelope envelope, Topology topology, ObjectNode merged, ObjectNode config, FieldPath path) {
        List<PathElement> steps = path.elements();
        if (path.isRoot() || envelope.neverOwned.contains(path)) {
            return Optional.of("it identifies the object");
        }
        if (steps.size() > 1
                && steps.get(steps.size() - 2) instanceof PathElement.KeyedItem item
                && steps.get(steps.size() - 1) instanceof PathElement.Member member
                && item.key().has(member.name())) {
            return Optional.of("it is a key field; remove the item");
        }
        if (topology.locate(config, path).isPresent()) {
            return Optional.of("the config sets it too");
        }
        if (topology.locate(merged, path).isEmpty()) {
            return Optional.empty();
        }
        FieldPath leaf = Locator.leafAround(topology, path);
        if (!leaf.equals(path)) {
            return Optional.of("it lies inside " + leaf + ", which can only be set or removed whole");
        }
        return steps.stream().anyMatch(PathElement.Index.class::isInstance)
                ? Optional.of("name the item by its key or value, not its position")
                : Optional.empty();
    }
}
