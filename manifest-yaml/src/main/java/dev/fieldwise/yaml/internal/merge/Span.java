package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a node stands in a text, with any anchor and tag.
 *
 * @param end just after its last character, which for a block collection is that of its last child
 * @param name what a scalar is called as a key, or null for any other node
 * @param value in which an alias stands for itself
 * @param children of a map, its keys and values in turn
 */
record Span(Form form, int start, int end, @Nullable String name, JsonNode value, List<Span> children) {
    enum Form {
        /** A plain or quoted scalar, or an alias. */
        SCALAR,
        BLOCK_SCALAR,
        BLOCK_MAP,
        BLOCK_LIST,
        FLOW_MAP,
        FLOW_LIST
    }

    boolean isMap() {
        return form == Form.BLOCK_MAP || form == Form.FLOW_MAP;
    }

    boolean isBlockCollection() {
        return form == Form.BLOCK_MAP || form == Form.BLOCK_LIST;
    }

    /** The keys of a map, or the items of a list. */
    List<Span> heads() {
        return isMap() ? everyOther(0) : children;
    }

    List<Span> values() {
        return isMap() ? everyOther(1) : children;
    }

    /** Whether this is a list, or a map whose keys are all scalars. */
    boolean canBeCut() {
        return isMap()
                ? heads().stream().allMatch(key -> key.name != null)
                : form == Form.BLOCK_LIST || form == Form.FLOW_LIST;
    }

    private List<Span> everyOther(int first) {
        return IntStream.range(0, children.size() / 2)
                .mapToObj(pair -> children.get(2 * pair + first))
                .toList();
    }
}
