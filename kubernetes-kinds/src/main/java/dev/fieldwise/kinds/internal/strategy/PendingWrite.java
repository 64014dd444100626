package dev.fieldwise.kinds.internal.strategy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.KindVersion;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object on its way into storage.
 *
 * @param request the body of the request
 * @param old the one that it replaces, or null on creation
 */
public record PendingWrite(
        JsonNode request,
        ObjectNode object,
        @Nullable ObjectNode old,
        KindVersion version,
        boolean throughStatus,
        boolean isDryRun,
        Instant now) {
    public boolean isCreation() {
        return old == null;
    }

    /** The old object, or a missing node. */
    public JsonNode before() {
        return old == null ? MissingNode.getInstance() : old;
    }

    public ObjectNode metadata() {
        return Members.metadata(object);
    }

    /** Whether it takes finalizers off an object that is being deleted, and changes nothing else. */
    public boolean onlyLosesFinalizers() {
        if (!before().path("metadata").has("deletionTimestamp")) {
            return false;
        }
        List<String> had = Members.texts(before().at("/metadata/finalizers"));
        List<String> has = Members.texts(object.at("/metadata/finalizers"));
        return has.size() < had.size()
                && had.containsAll(has)
                && JsonValues.equal(besideFinalizers(object), besideFinalizers(before()));
    }

    /** A write to the object itself cannot change a status that has its own endpoint. */
    private JsonNode besideFinalizers(JsonNode whole) {
        ObjectNode rest = JsonValues.withoutMetadata(whole, "finalizers", "managedFields");
        return version.hasStatus() ? rest.without("status") : rest;
    }

    /** Makes the object what it was before, except for its managedFields. */
    public void revert() {
        JsonNode tracked = metadata();
        object.removeAll().setAll((ObjectNode) before().deepCopy());
        Members.copy("managedFields", tracked, metadata());
    }

    /** Counts the generation up, if the old object tells it. */
    public void nextGeneration() {
        JsonNode generation = before().path("metadata").path("generation");
        if (generation.isNumber()) {
            metadata().set("generation", JsonValues.integer(generation.longValue() + 1));
        }
    }
}
