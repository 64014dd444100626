package dev.fieldwise.model.plain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The members of a type that have a mark, such as {@code readOnly}. A key field never counts, since its item could not do without it. */
final class MarkedMembers {
    private final Schema root;
    private final Topology topology;
    private final Predicate<Schema> mark;

    /** The schemas that have a marked member somewhere below them, so that walks skip all others. */
    private final Set<Schema> holders = Collections.newSetFromMap(new IdentityHashMap<>());

    MarkedMembers(Schema root, Topology topology, Predicate<Schema> mark) {
        this.root = root;
        this.topology = topology;
        this.mark = mark;
        Set<Schema> all = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Schema> pending = new ArrayDeque<>(List.of(root)); !pending.isEmpty(); ) {
            Schema schema = pending.remove().resolved();
            if (all.add(schema)) {
                partsOf(schema).forEach(pending::add);
            }
        }
        // A type may contain itself, so this goes on until it finds no more.
        for (int known = -1; known < holders.size(); ) {
            known = holders.size();
            all.stream()
                    .filter(schema -> partsOf(schema).anyMatch(part -> mark.test(part) || holds(part)))
                    .forEach(holders::add);
        }
    }

    boolean exist() {
        return holds(root);
    }

    /** The value without them, and without the maps that held nothing else. It shares the rest. */
    ObjectNode removedFrom(ObjectNode value) {
        return (ObjectNode) without(value, root, List.of());
    }

    /** The same for a part of a value. It is a missing node if the part has the mark, or lies in one that has. */
    JsonNode removedFrom(JsonNode part, FieldPath path) {
        return isAtOrBelowOne(path)
                ? MissingNode.getInstance()
                : schemasAlong(path)
                        .get(path.elements().size())
                        .map(schema -> without(part, schema, List.of()))
                        .orElse(part);
    }

    /** Gives a value those of another, wherever it has the map or the item that holds them. A null there takes one away. */
    void copy(JsonNode from, ObjectNode to, boolean overwrites) {
        copy(from, to, root, topology, overwrites);
    }

    boolean isAtOrBelowOne(FieldPath path) {
        return schemasAlong(path).stream().skip(1).flatMap(Optional::stream).anyMatch(this::isMarked);
    }

    /** The start of a path, up to where it would tell a marked value, as the name of an item does. */
    FieldPath shorten(FieldPath path) {
        List<Optional<Schema>> schemas = schemasAlong(path);
        for (int depth = 0; depth < path.elements().size(); depth++) {
            Schema list = schemas.get(depth).orElse(null);
            Schema item = schemas.get(depth + 1).orElse(null);
            if (list != null
                    && (isMarked(list)
                            || (item != null
                                    && list.resolved().tags().keyFields().stream()
                                            .flatMap(key -> Stream.ofNullable(item.member(key)))
                                            .anyMatch(mark)))) {
                return new FieldPath(path.elements().subList(0, depth));
            }
        }
        return path;
    }

    private JsonNode without(JsonNode value, Schema declared, List<String> keyFields) {
        Schema schema = declared.resolved();
        if (!holds(schema) || !value.isContainerNode()) {
            return value;
        }
        if (value instanceof ArrayNode list) {
            ArrayNode items = list.arrayNode(list.size());
            list.forEach(item -> items.add(
                    schema.items() == null
                            ? item
                            : without(item, schema.items(), schema.tags().keyFields())));
            return items;
        }
        ObjectNode rest = JsonValues.mapFor(value.size());
        JsonNodes.forEachEntry(value, (name, member) -> {
            Schema below = keyFields.contains(name) ? null : schema.member(name);
            JsonNode kept = below == null ? member : remainder(member, below);
            if (kept != null) {
                rest.set(name, kept);
            }
        });
        return rest;
    }

    /** What is left of a member, or null for nothing. */
    private @Nullable JsonNode remainder(JsonNode member, Schema schema) {
        JsonNode rest = isMarked(schema) ? null : without(member, schema, List.of());
        return rest != null && rest.isEmpty() && !member.isEmpty() ? null : rest;
    }

    private void copy(JsonNode from, JsonNode to, Schema declared, Topology shape, boolean overwrites) {
        Schema schema = declared.resolved();
        if (holds(schema) && to instanceof ObjectNode map) {
            JsonNodes.forEachEntry(from, (name, member) -> {
                Schema below = schema.member(name);
                if (below != null
                        && (map.has(name) ? overwrites && isMarked(below) : remainder(member, below) == null)) {
                    if (member.isNull()) {
                        map.remove(name);
                    } else {
                        map.set(name, JsonValues.deepCopy(member));
                    }
                } else if (below != null && holds(below) && map.has(name)) {
                    copy(member, map.get(name), below, shape.below(new PathElement.Member(name)), overwrites);
                }
            });
        } else if (holds(schema) && from.isArray() && to.isArray() && schema.items() != null) {
            copyIntoItems(from, to, schema.items(), shape, overwrites);
        }
    }

    /** An item of an atomic list has no name, and is known by all that it has beside the marked members. */
    private void copyIntoItems(JsonNode from, JsonNode to, Schema item, Topology list, boolean overwrites) {
        Function<JsonNode, Object> identity = each -> list.identityOf(each)
                .<Object>map(name -> name)
                .orElseGet(() -> CompactJson.KUBERNETES.print(without(each, item, List.of())));
        Map<Object, Deque<JsonNode>> sources = new HashMap<>();
        from.forEach(each -> sources.computeIfAbsent(identity.apply(each), unused -> new ArrayDeque<>())
                .add(each));
        for (JsonNode each : to) {
            Deque<JsonNode> twins = sources.get(identity.apply(each));
            if (twins != null && !twins.isEmpty()) {
                copy(twins.remove(), each, item, list.below(new PathElement.Index(0)), overwrites);
            }
        }
    }

    /** Those of the root and of each step, as far as they are declared. */
    private List<Optional<Schema>> schemasAlong(FieldPath path) {
        List<Optional<Schema>> schemas = new ArrayList<>(List.of(Optional.of(root)));
        for (PathElement step : path.elements()) {
            schemas.add(schemas.get(schemas.size() - 1)
                    .map(above -> step instanceof PathElement.Member member
                            ? above.member(member.name())
                            : above.resolved().items()));
        }
        return schemas;
    }

    /** A list has the mark of its items. */
    private boolean isMarked(Schema schema) {
        Schema items = schema.resolved().items();
        return mark.test(schema) || (items != null && mark.test(items));
    }

    private boolean holds(Schema schema) {
        return holders.contains(schema.resolved());
    }

    private static Stream<Schema> partsOf(Schema schema) {
        return Stream.concat(
                schema.properties().values().stream(),
                Stream.of(schema.items(), schema.additionalProperties()).filter(Objects::nonNull));
    }
}
