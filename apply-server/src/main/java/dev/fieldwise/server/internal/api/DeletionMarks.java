package dev.fieldwise.server.internal.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** What a deletion writes into an object: its time, its grace period, and the finalizers that hold it until it is cleaned up. */
final class DeletionMarks {
    private static final String TIMESTAMP = "deletionTimestamp";
    private static final String GRACE_PERIOD = "deletionGracePeriodSeconds";

    /** A century, which keeps the time within the years that can be written. */
    private static final long LONGEST_GRACE_PERIOD = Duration.ofDays(36_500).toSeconds();

    private DeletionMarks() {}

    /** A copy of the object as the deletion leaves it. It is the same if there is nothing to wait for. */
    static ObjectNode mark(Address at, ObjectNode live, DeleteOptions options, Instant now) {
        ObjectNode object = live.deepCopy();
        boolean hasBegun = Deletions.hasBegun(live);
        if (at.isOf("Namespace")) {
            if (!hasBegun) {
                Members.metadata(object).put(TIMESTAMP, Timestamps.print(now));
                object.withObjectProperty("status").put("phase", "Terminating");
                recordPolicy(at, object, options);
            }
        } else if (at.isOf("CustomResourceDefinition") && !hasBegun) {
            markCrd(object, now);
        } else if (isInGracePeriod(at, live)) {
            shortenGracePeriod(at, object, options, now);
        } else {
            recordPolicy(at, object, options);
            if (hasBegun) {
                Members.metadata(object).put(GRACE_PERIOD, 0);
            } else if (at.isOf("Pod") || !Finalizers.of(object).isEmpty()) {
                begin(object, at.isOf("Pod") ? gracePeriodOf(object, options) : 0, now);
            }
        }
        return object;
    }

    static boolean isInGracePeriod(Address at, JsonNode object) {
        return at.isOf("Pod")
                && Deletions.hasBegun(object)
                && object.path("metadata").path(GRACE_PERIOD).longValue() > 0;
    }

    /** When the grace period of a marked object ends. */
    static Instant deadlineOf(JsonNode object) {
        return Timestamps.parse(object.path("metadata").path(TIMESTAMP).asText());
    }

    private static void recordPolicy(Address at, ObjectNode object, DeleteOptions options) {
        Traits traits = at.resource().traits();
        if (!traits.has(Trait.NEVER_COLLECTED)) {
            Optional.ofNullable(options.policy())
                    .or(() -> Propagation.askedBy(object))
                    .orElse(traits.has(Trait.ORPHANS_BY_DEFAULT) ? Propagation.ORPHAN : Propagation.BACKGROUND)
                    .recordIn(object);
        }
    }

    private static void begin(ObjectNode object, long gracePeriod, Instant now) {
        ObjectNode metadata = Members.metadata(object)
                .put(TIMESTAMP, Timestamps.print(after(now, gracePeriod)))
                .put(GRACE_PERIOD, gracePeriod);
        if (metadata.has("generation")) {
            metadata.put("generation", metadata.path("generation").longValue() + 1);
        }
    }

    /** Only a Pod that may be running needs time to stop. */
    private static long gracePeriodOf(JsonNode pod, DeleteOptions options) {
        if (pod.at("/spec/nodeName").asText("").isEmpty()
                || pod.at("/status/phase").asText().matches("Succeeded|Failed")) {
            return 0;
        }
        return notNegative(requireNonNullElse(
                options.gracePeriod(),
                pod.at("/spec/terminationGracePeriodSeconds").longValue()));
    }

    /** The new period counts from the first deletion. One that is no shorter changes nothing, not even the policy. */
    private static void shortenGracePeriod(Address at, ObjectNode pod, DeleteOptions options, Instant now) {
        ObjectNode metadata = Members.metadata(pod);
        long before = metadata.path(GRACE_PERIOD).longValue();
        long wanted = notNegative(requireNonNullElse(options.gracePeriod(), before));
        if (wanted < before) {
            Instant deadline = after(deadlineOf(pod).minusSeconds(Math.min(before, LONGEST_GRACE_PERIOD)), wanted);
            boolean isOver = deadline.isBefore(now);
            metadata.put(TIMESTAMP, Timestamps.print(isOver ? now : deadline))
                    .put(GRACE_PERIOD, isOver ? Math.min(wanted, 1) : wanted);
            recordPolicy(at, pod, options);
        }
    }

    private static void markCrd(ObjectNode crd, Instant now) {
        Members.metadata(crd).put(TIMESTAMP, Timestamps.print(now));
        Finalizers.add(crd, Contents.CRD_FINALIZER);
        ArrayNode conditions = crd.withObjectProperty("status").withArrayProperty("conditions");
        JsonNodes.removeIf(
                conditions, condition -> condition.path("type").asText().equals("Terminating"));
        conditions
                .addObject()
                .put("type", "Terminating")
                .put("status", "True")
                .put("lastTransitionTime", Timestamps.print(now))
                .put("reason", "InstanceDeletionPending")
                .put("message", "its objects are being deleted");
    }

    private static Instant after(Instant start, long gracePeriod) {
        return start.plusSeconds(Math.min(gracePeriod, LONGEST_GRACE_PERIOD));
    }

    private static long notNegative(long gracePeriod) {
        return gracePeriod < 0 ? 1 : gracePeriod;
    }
}
