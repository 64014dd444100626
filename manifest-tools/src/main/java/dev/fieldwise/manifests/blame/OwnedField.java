package dev.fieldwise.manifests.blame;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field of a live object, and all who own it.
 *
 * @param pointer its place in the object. It is null if the field is owned and not stored, as a Secret's {@code stringData} is
 * @param value a missing node if the field is not stored, or if its parts have owners of their own
 */
public record OwnedField(
        Target object,
        FieldPath path,
        List<Claim> owners,
        @Nullable JsonPointer pointer,
        JsonNode value) {
    /** One owner, and when it last changed a value of the object, which is null if it never has. */
    public record Claim(Owner owner, @Nullable Instant time) {
        /** Such as {@code ci (Apply, 2025-01-01T00:00:00Z)}. */
        @Override
        public String toString() {
            return owner.manager() + " (" + owner.operation()
                    + (owner.subresource().isEmpty() ? "" : " through " + owner.subresource())
                    + (time == null ? "" : ", " + Timestamps.print(time)) + ")";
        }

        ObjectNode toJson() {
            ObjectNode json = JsonNodeFactory.instance
                    .objectNode()
                    .put("manager", owner.manager())
                    .put("operation", owner.operation().toString())
                    .put("apiVersion", owner.apiVersion())
                    .put("subresource", owner.subresource());
            return time == null ? json : json.put("time", Timestamps.print(time));
        }
    }

    ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("path", path.toString());
        owners.forEach(claim -> json.withArrayProperty("owners").add(claim.toJson()));
        if (pointer != null) {
            json.put("pointer", pointer.toString());
        }
        return value.isMissingNode() ? json : json.set("value", value);
    }
}
