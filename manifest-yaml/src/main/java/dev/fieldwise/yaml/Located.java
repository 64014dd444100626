package dev.fieldwise.yaml;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value and the places of its parts. A member stands where its key does. There is one of these for every value that was read,
 * so it holds no map and no {@link Position}.
 *
 * @param name the key of a member
 * @param parts the items of a list, or the members of a map in the order of their names
 */
record Located(JsonNode value, String name, int line, int column, List<Located> parts) {
    private static final Comparator<Located> BY_NAME = Comparator.comparing(Located::name);

    static Located scalar(JsonNode value, Position position) {
        return new Located(value, "", position.line(), position.column(), List.of());
    }

    /** Each member is {@linkplain #named named}. */
    static Located map(Collection<Located> members, Position position) {
        ObjectNode value = new ObjectNode(JsonNodeFactory.instance, new LinkedHashMap<>(members.size() * 4 / 3 + 1));
        Located[] parts = members.toArray(new Located[0]);
        for (Located member : parts) {
            value.set(member.name, member.value);
        }
        Arrays.sort(parts, BY_NAME);
        return new Located(value, "", position.line(), position.column(), List.of(parts));
    }

    static Located list(List<Located> items, Position position) {
        ArrayNode value = JsonNodeFactory.instance.arrayNode(items.size());
        items.forEach(item -> value.add(item.value));
        return new Located(value, "", position.line(), position.column(), List.copyOf(items));
    }

    /** This value as a member whose key stands there. */
    Located named(String key, Position place) {
        return new Located(value, key, place.line(), place.column(), parts);
    }

    Position position(String source) {
        return new Position(source, line, column);
    }

    List<Located> items() {
        return value.isArray() ? parts : List.of();
    }

    /** The item at an index, or else the one of the same name. A patch moves items, and adds others. */
    @Nullable
    Located itemLike(JsonNode item, int index) {
        Located there = index >= 0 && index < parts.size() ? parts.get(index) : null;
        JsonNode wanted = item.path("name");
        return (there != null && there.value.path("name").equals(wanted)) || wanted.isMissingNode()
                ? there
                : parts.stream()
                        .filter(each -> each.value.path("name").equals(wanted))
                        .findFirst()
                        .orElse(null);
    }

    /** In the order that they were written. */
    List<Located> members() {
        return value.properties().stream()
                .map(member -> requireNonNull(member(member.getKey())))
                .toList();
    }

    @Nullable
    Located member(String key) {
        int index =
                value.isObject() ? Collections.binarySearch(parts, new Located(value, key, 0, 0, parts), BY_NAME) : -1;
        return index < 0 ? null : parts.get(index);
    }

    /** The warning for a key that a map holds twice. */
    static ReaderWarning repeated(Position second, int firstLine) {
        return new ReaderWarning(second, true, "this key is also on line " + firstLine + "; the last one counts");
    }
}
