package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** What a deletion writes into an object: its time, its grace period, and the finalizers that hold it until it is cleaned up. */
public final class DeletionMarks {
    public static final String TIMESTAMP = "deletionTimestamp";
    public static final String GRACE_PERIOD = "deletionGracePeriodSeconds";

    /** A century, which keeps the time within the years that can be written. */
    private static final long LONGEST_GRACE_PERIOD = Duration.ofDays(36_500).toSeconds();

    private DeletionMarks() {}

    /** For most kinds. The object stays the same if there is nothing to wait for. */
    public static void mark(Address at, ObjectNode object, DeleteOptions options, Instant now) {
        recordPolicy(at, object, options);
        if (StoredObject.isBeingDeleted(object)) {
            Members.metadata(object).put(GRACE_PERIOD, 0);
        } else if (!Finalizers.of(object).isEmpty()) {
            begin(object, 0, now);
        }
    }

    /** When the grace period of a marked object ends. */
    public static Instant deadlineOf(JsonNode object) {
        return Timestamps.parse(object.path("metadata").path(TIMESTAMP).asText());
    }

    public static void recordPolicy(Address at, ObjectNode object, DeleteOptions options) {
        Traits traits = at.resource().traits();
        if (!traits.has(Trait.NEVER_COLLECTED)) {
            Optional.ofNullable(options.policy())
                    .or(() -> Propagation.askedBy(object))
                    .orElse(traits.has(Trait.ORPHANS_BY_DEFAULT) ? Propagation.ORPHAN : Propagation.BACKGROUND)
                    .recordIn(object);
        }
    }

    public static void begin(ObjectNode object, long gracePeriod, Instant now) {
        ObjectNode metadata = Members.metadata(object)
                .put(TIMESTAMP, Timestamps.print(now.plus(lengthOf(gracePeriod))))
                .put(GRACE_PERIOD, gracePeriod);
        if (metadata.has("generation")) {
            metadata.put("generation", metadata.path("generation").longValue() + 1);
        }
    }

    public static Duration lengthOf(long gracePeriod) {
        return Duration.ofSeconds(Math.min(gracePeriod, LONGEST_GRACE_PERIOD));
    }
}
