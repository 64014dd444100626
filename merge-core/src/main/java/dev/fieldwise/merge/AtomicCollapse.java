package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Follows a schema change: whoever owned a part of a node that has become atomic now owns the whole. */
final class AtomicCollapse {
    private AtomicCollapse() {}

    /** It skips the nodes that are also in {@code current}, which is known to follow the schema already. */
    static FieldSet collapse(Topology root, FieldSet fields, FieldSet current) {
        return root.granularMap() == null ? fields : collapseNode(root, fields, current);
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged set is returned itself
    private static FieldSet collapseNode(Topology topology, FieldSet fields, FieldSet current) {
        MapTopology map = topology.asMap();
        ListTopology list = topology.asList();
        if (fields == current || (map != null ? map.isUndeclared() : list == null)) {
            return fields;
        }
        if (topology.granularMap() == null && topology.granularList() == null) {
            return FieldSet.ONLY_SELF;
        }
        FieldSet.Builder collapsed = new FieldSet.Builder();
        Children children = fields.children();
        for (int position = 0; position < children.size(); position++) {
            FieldSet child = children.set(position);
            String token = children.token(position);
            Topology below = child.children().isEmpty() ? null : below(topology, token);
            FieldSet after = below == null ? child : collapseNode(below, child, current.child(token));
            if (after != child) {
                collapsed.append(token, after);
            }
        }
        return fields.replacing(collapsed);
    }

    private static @Nullable Topology below(Topology topology, String token) {
        MapTopology map = topology.asMap();
        if (map == null) {
            return requireNonNull(topology.asList()).items();
        }
        return token.startsWith("f:") ? map.findByToken(token) : null;
    }
}
