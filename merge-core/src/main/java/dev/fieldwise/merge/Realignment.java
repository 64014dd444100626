package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Brings the entries of a plain resource in line with a topology that may have changed since they were written. */
@SuppressWarnings("ReferenceEquality") // an unchanged set is returned itself
final class Realignment {
    private Realignment() {}

    static List<ManagedEntry> of(Topology topology, ObjectNode value, List<ManagedEntry> entries) {
        if (entries.stream().allMatch(entry -> isAligned(topology, entry.fields()))) {
            return ManagedFields.ordered(entries);
        }
        Supplier<Stream<FieldSet>> all = () -> entries.stream().map(ManagedEntry::fields);
        List<ManagedEntry> realigned = new ArrayList<>(entries.size());
        entries.forEach(entry -> realigned.add(entry.withFields(node(topology, value, entry.fields(), all))));
        return ManagedFields.ordered(realigned);
    }

    /** Whether the paths alone show that nothing has to move, as they do until the schema changes. */
    private static boolean isAligned(Topology topology, FieldSet fields) {
        Children children = fields.children();
        MapTopology map = topology.asMap();
        ListTopology list = topology.asList();
        if (children.isEmpty()) {
            return list == null || list.isAtomic();
        }
        for (int position = 0; position < children.size(); position++) {
            String token = children.token(position);
            Topology below = token.charAt(0) == 'f'
                    ? (map == null ? null : map.findByToken(token))
                    : list != null && list.isKeyedAs(token) ? list.items() : null;
            if (below == null || !isAligned(below, children.set(position))) {
                return false;
            }
        }
        return true;
    }

    /** {@code all} gives what each of the entries has at this node. */
    private static FieldSet node(Topology topology, JsonNode value, FieldSet fields, Supplier<Stream<FieldSet>> all) {
        if (!value.isContainerNode() || topology.isLeaf(value)) {
            return fields;
        }
        if (fields.children().isEmpty()) {
            // Whoever owned a list whole owns its items, now that they are on their own.
            boolean wasAtomic = value.isArray()
                    && all.get().allMatch(each -> each.children().isEmpty());
            return wasAtomic && !value.isEmpty() ? FieldCollector.applied(topology, value) : fields;
        }
        return value.isObject()
                ? members(requireNonNull(topology.asMap()), value, fields, all)
                : items(requireNonNull(topology.asList()), value, fields, all);
    }

    private static FieldSet members(MapTopology map, JsonNode value, FieldSet fields, Supplier<Stream<FieldSet>> all) {
        return fields.withChildren((token, child) -> {
            Topology member = map.findByToken(token);
            if (member == null || member instanceof ScalarTopology) {
                return member == null ? FieldSet.EMPTY : child;
            }
            return node(member, value.path(token.substring(2)), child, below(all, token));
        });
    }

    private static FieldSet items(ListTopology list, JsonNode value, FieldSet fields, Supplier<Stream<FieldSet>> all) {
        if (list.keyFields().isEmpty()) {
            return fields;
        }
        Map<String, List<JsonNode>> byToken = list.byToken(value);
        Map<JsonNode, FieldSet> unmatched = new TreeMap<>(JsonValues::compare);
        FieldSet matched = fields.withChildren((token, child) -> {
            List<JsonNode> copies = byToken.get(token);
            if (copies != null) {
                return copies.size() == 1 ? node(list.items(), copies.get(0), child, below(all, token)) : child;
            }
            if (Tokens.element(token) instanceof PathElement.KeyedItem item) {
                unmatched.put(item.key(), child);
            }
            return FieldSet.EMPTY;
        });
        return unmatched.isEmpty() ? matched : matched.union(underNewKeys(list, value, unmatched));
    }

    /** The fields of items that had other keys, under the tokens of the items that have those keys' values. */
    private static FieldSet underNewKeys(ListTopology list, JsonNode items, Map<JsonNode, FieldSet> byFormerKey) {
        FieldSet.Builder moved = new FieldSet.Builder();
        byFormerKey.keySet().stream().map(JsonValues::sortedNames).distinct().forEach(names -> {
            for (JsonNode item : items) {
                FieldSet fields = byFormerKey.get(JsonValues.shallowCopy(item).retain(names));
                if (fields != null) {
                    moved.add(list.token(item), fields);
                }
            }
        });
        return moved.build(false);
    }

    private static Supplier<Stream<FieldSet>> below(Supplier<Stream<FieldSet>> all, String token) {
        return () -> all.get().map(each -> each.child(token));
    }
}
