package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows a schema change: whoever owned a part of a node that has become atomic now owns the whole. */
final class AtomicCollapse {
    private AtomicCollapse() {}

    static FieldSet collapse(Topology root, FieldSet fields) {
        return root.granularMap() == null ? fields : collapseNode(root, fields);
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged set is returned itself
    private static FieldSet collapseNode(Topology topology, FieldSet fields) {
        MapTopology map = topology.asMap();
        ListTopology list = topology.asList();
        if (map != null ? map.isUndeclared() : list == null) {
            return fields;
        }
        if (topology.granularMap() == null && topology.granularList() == null) {
            return FieldSet.ONLY_SELF;
        }
        FieldSet.Builder collapsed = new FieldSet.Builder();
        for (Map.Entry<String, FieldSet> child : fields.children().entrySet()) {
            Topology below = child.getValue().children().isEmpty() ? null : below(topology, child.getKey());
            FieldSet after = below == null ? child.getValue() : collapseNode(below, child.getValue());
            if (after != child.getValue()) {
                collapsed.put(child.getKey(), after);
            }
        }
        return collapsed.isEmpty() ? fields : fields.rewritten(collapsed.build(false), (before, after) -> after);
    }

    private static @Nullable Topology below(Topology topology, String token) {
        MapTopology map = topology.asMap();
        if (map == null) {
            return requireNonNull(topology.asList()).items();
        }
        return token.startsWith("f:") ? map.findByToken(token) : null;
    }
}
