package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;

/** Reads and edits {@code metadata.finalizers}. */
public final class Finalizers {
    private Finalizers() {}

    public static List<String> of(JsonNode object) {
        return Members.texts(object.at("/metadata/finalizers"));
    }

    public static void add(ObjectNode object, String finalizer) {
        Members.include(Members.metadata(object), "finalizers", finalizer);
    }

    public static void remove(ObjectNode object, String finalizer) {
        removeFrom(Members.metadata(object), finalizer);
    }

    /** The holder is the metadata, or a namespace's spec. */
    public static void removeFrom(ObjectNode holder, String finalizer) {
        if (holder.get("finalizers") instanceof ArrayNode finalizers
                && JsonNodes.removeIf(finalizers, each -> each.asText().equals(finalizer))
                        .isEmpty()) {
            holder.remove("finalizers");
        }
    }
}
