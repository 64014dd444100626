package dev.fieldwise.merge;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.IndexedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Translates between paths, which name items by identity, and JSON Pointers, which name them by position. It searches each list on
 * the way, unless that is an {@link IndexedList}.
 */
final class Locator {
    private Locator() {}

    static Optional<JsonPointer> locate(Topology root, JsonNode object, FieldPath path) {
        StringBuilder pointer = new StringBuilder();
        JsonNode value = follow(
                root,
                object,
                path,
                step -> pointer.append('/').append(step.replace("~", "~0").replace("/", "~1")));
        return value == null ? Optional.empty() : Optional.of(JsonPointer.compile(pointer.toString()));
    }

    /** A copy of the value at a path, or a missing node. */
    static JsonNode valueAt(Topology root, JsonNode object, FieldPath path) {
        JsonNode value = follow(root, object, path, step -> {});
        return value == null ? MissingNode.getInstance() : value.deepCopy();
    }

    /** The value at a path, if any. It hands over the name or the position of each step. */
    private static @Nullable JsonNode follow(Topology root, JsonNode object, FieldPath path, Consumer<String> steps) {
        Topology topology = root;
        JsonNode value = object;
        for (PathElement element : path.elements()) {
            if (element instanceof PathElement.Member member) {
                steps.accept(member.name());
                value = value.get(member.name());
            } else {
                int index = element instanceof PathElement.Index position
                        ? position.index()
                        : indexOf(topology, value, Tokens.of(element), 0);
                steps.accept(Integer.toString(index));
                value = value.get(index);
            }
            if (value == null) {
                return null;
            }
            topology = topology.below(element);
        }
        return value;
    }

    /** The path as a field set has it, with the defaults of any key fields that it leaves out. */
    static FieldPath completed(Topology root, FieldPath path) {
        Topology topology = root;
        List<PathElement> complete = new ArrayList<>(path.elements().size());
        for (PathElement element : path.elements()) {
            ListTopology list = topology.granularList();
            ObjectNode key = element instanceof PathElement.KeyedItem item ? item.key() : null;
            complete.add(list != null && key != null && list.lacksKeyFields(key) ? list.element(key) : element);
            topology = topology.below(element);
        }
        return new FieldPath(complete);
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
            topology = topology.below(element);
        }
        return path;
    }

    static FieldPath pathOf(Topology root, JsonNode object, JsonPointer place) {
        Topology topology = root;
        JsonNode value = object;
        List<PathElement> elements = new ArrayList<>();
        for (JsonPointer rest = place; !rest.matches(); rest = rest.tail()) {
            boolean isItem = value.isArray() && rest.mayMatchElement();
            PathElement element = isItem
                    ? itemElement(topology, value, rest.getMatchingIndex())
                    : new PathElement.Member(rest.getMatchingProperty());
            elements.add(element);
            value = isItem ? value.path(rest.getMatchingIndex()) : value.path(rest.getMatchingProperty());
            topology = topology.below(element);
        }
        return new FieldPath(elements);
    }

    private static PathElement itemElement(Topology topology, JsonNode items, int index) {
        ListTopology list = topology.granularList();
        if (list != null && list.identifies(items.path(index))) {
            String token = list.token(items.get(index));
            if (indexOf(list, items, token, 0) == index && indexOf(list, items, token, index + 1) < 0) {
                return list.element(items.get(index));
            }
        }
        return new PathElement.Index(index);
    }

    private static int indexOf(Topology topology, JsonNode items, String wanted, int from) {
        ListTopology list = topology.granularList();
        if (list == null || !items.isArray()) {
            return -1;
        }
        if (items instanceof IndexedList indexed) {
            for (int index : indexed.index(list, () -> positionsIn(list, items)).getOrDefault(wanted, List.of())) {
                if (index >= from) {
                    return index;
                }
            }
            return -1;
        }
        for (int index = from; index < items.size(); index++) {
            if (tokensOf(list, items.get(index)).contains(wanted)) {
                return index;
            }
        }
        return -1;
    }

    private static Map<String, List<Integer>> positionsIn(ListTopology list, JsonNode items) {
        Map<String, List<Integer>> positions = new HashMap<>(2 * items.size());
        for (int index = 0; index < items.size(); index++) {
            for (String token : tokensOf(list, items.get(index))) {
                positions.computeIfAbsent(token, unused -> new ArrayList<>(1)).add(index);
            }
        }
        return positions;
    }

    /** What an item answers to: its token, and the name that storing makes of that. */
    private static List<String> tokensOf(ListTopology list, JsonNode item) {
        if (!list.identifies(item)) {
            return List.of();
        }
        String token = list.token(item);
        String stored = Tokens.unmarked(Tokens.afterStorage(token));
        return stored.equals(token) ? List.of(token) : List.of(token, stored);
    }
}
