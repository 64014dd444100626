package dev.fieldwise.manifests.blame;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A value in an object, with its place both by identity and by position. */
record Part(JsonNode value, Topology topology, FieldPath path, JsonPointer pointer) {
    static Part root(JsonNode object, Topology topology) {
        return new Part(object, topology, FieldPath.ROOT, JsonPointer.empty());
    }

    /** Whether nothing inside it has owners of its own. */
    boolean isLeaf() {
        return value.isEmpty() || !topology.isGranular(value);
    }

    /** The last step of the path. The root has none. */
    PathElement step() {
        return path.elements().get(path.elements().size() - 1);
    }

    /** Visits this part, and all inside it that can have owners of their own. */
    void walk(Consumer<Part> action) {
        action.accept(this);
        if (!isLeaf()) {
            children().forEach(child -> child.walk(action));
        }
    }

    List<Part> children() {
        List<Part> children = new ArrayList<>();
        JsonNodes.forEachEntry(
                value,
                (name, member) ->
                        children.add(child(member, new PathElement.Member(name), pointer.appendProperty(name))));
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            PathElement step = topology.identityOf(value.get(index)).orElse(new PathElement.Index(index));
            children.add(child(value.get(index), step, pointer.appendIndex(index)));
        }
        return children;
    }

    private Part child(JsonNode child, PathElement step, JsonPointer place) {
        return new Part(child, topology.below(step), path.child(step), place);
    }
}
