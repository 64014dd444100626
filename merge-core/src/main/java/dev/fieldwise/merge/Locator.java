package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Translates between paths, which name items by identity, and JSON Pointers, which name them by position. */
final class Locator {
    private Locator() {}

    static Optional<JsonPointer> locate(Topology root, JsonNode object, FieldPath path) {
        Topology topology = root;
        JsonNode value = object;
        JsonPointer pointer = JsonPointer.empty();
        for (PathElement element : path.elements()) {
            if (element instanceof PathElement.Member member) {
                pointer = pointer.appendProperty(member.name());
                value = value.get(member.name());
                topology = ofMember(topology, member.name());
            } else {
                int index = element instanceof PathElement.Index position
                        ? position.index()
                        : indexOf(topology, value, Tokens.of(element), 0);
                pointer = pointer.appendIndex(Math.max(index, 0));
                value = value.get(index);
                topology = ofItems(topology);
            }
            if (value == null) {
                return Optional.empty();
            }
        }
        return Optional.of(pointer);
    }

    /** A copy of the value at a path, or a missing node. */
    static JsonNode valueAt(Topology root, JsonNode object, FieldPath path) {
        return locate(root, object, path)
                .map(object::at)
                .orElse(MissingNode.getInstance())
                .deepCopy();
    }

    /** The path as a field set has it, with the defaults of any key fields that it leaves out. */
    static FieldPath completed(Topology root, FieldPath path) {
        Topology topology = root;
        FieldPath complete = FieldPath.ROOT;
        for (PathElement element : path.elements()) {
            ListTopology list = topology.granularList();
            boolean isKey = list != null && element instanceof PathElement.KeyedItem item && list.isKey(item.key());
            complete = complete.child(
                    isKey
                            ? Tokens.element(requireNonNull(list).token(((PathElement.KeyedItem) element).key()))
                            : element);
            topology = below(topology, element);
        }
        return complete;
    }

    /** The nearest ancestor of a path that is owned whole, or else the path itself. */
    static FieldPath leafAround(Topology root, FieldPath path) {
        Topology topology = root;
        for (int depth = 0; depth < path.elements().size(); depth++) {
            PathElement element = path.elements().get(depth);
            if (element instanceof PathElement.Member
                    ? topology.granularMap() == null
                    : topology.granularList() == null) {
                return new FieldPath(path.elements().subList(0, depth));
            }
            topology = below(topology, element);
        }
        return path;
    }

    static Topology below(Topology topology, PathElement element) {
        return element instanceof PathElement.Member member ? ofMember(topology, member.name()) : ofItems(topology);
    }

    static FieldPath pathOf(Topology root, JsonNode object, JsonPointer place) {
        Topology topology = root;
        JsonNode value = object;
        List<PathElement> elements = new ArrayList<>();
        for (JsonPointer rest = place; !rest.matches(); rest = rest.tail()) {
            if (value.isArray() && rest.mayMatchElement()) {
                elements.add(itemElement(topology, value, rest.getMatchingIndex()));
                value = value.path(rest.getMatchingIndex());
                topology = ofItems(topology);
            } else {
                elements.add(new PathElement.Member(rest.getMatchingProperty()));
                value = value.path(rest.getMatchingProperty());
                topology = ofMember(topology, rest.getMatchingProperty());
            }
        }
        return new FieldPath(elements);
    }

    private static PathElement itemElement(Topology topology, JsonNode items, int index) {
        ListTopology list = topology.granularList();
        if (list != null && list.identifies(items.path(index))) {
            String token = list.token(items.get(index));
            if (indexOf(list, items, token, 0) == index && indexOf(list, items, token, index + 1) < 0) {
                return Tokens.element(token);
            }
        }
        return new PathElement.Index(index);
    }

    private static int indexOf(Topology topology, JsonNode items, String wanted, int from) {
        ListTopology list = topology.granularList();
        for (int index = from; list != null && items.isArray() && index < items.size(); index++) {
            if (list.identifies(items.get(index))) {
                String token = list.token(items.get(index));
                if (token.equals(wanted) || Tokens.afterStorage(token).equals(wanted)) {
                    return index;
                }
            }
        }
        return -1;
    }

    private static Topology ofMember(Topology topology, String name) {
        MapTopology map = topology.asMap();
        return Objects.requireNonNullElse(map == null ? null : map.find(name), Topology.freeForm());
    }

    private static Topology ofItems(Topology topology) {
        ListTopology list = topology.asList();
        return list == null ? Topology.freeForm() : list.items();
    }
}
