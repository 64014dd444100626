package dev.fieldwise.server.internal.hooks;

import static dev.fieldwise.server.internal.registry.DeletionMarks.GRACE_PERIOD;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.core.Bindings;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.DeletionMarks;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.time.Instant;
import java.util.Map;

/** A Pod is bound to a node, may be evicted, and has a grace period to stop in. */
record PodHooks(Registry registry) implements StorageHooks {
    @Override
    public Map<Subresource, Post> posts() {
        return Map.of(Subresource.BINDING, this::bind, Subresource.EVICTION, this::evict);
    }

    /** Watchers see a Pod's marks even if it goes at once. */
    @Override
    public boolean isDeletedInSteps() {
        return true;
    }

    @Override
    public void mark(Address at, ObjectNode pod, DeleteOptions options, Instant now) {
        if (isInGracePeriod(pod)) {
            shortenGracePeriod(at, pod, options, now);
        } else if (StoredObject.isBeingDeleted(pod)) {
            DeletionMarks.mark(at, pod, options, now);
        } else {
            DeletionMarks.recordPolicy(at, pod, options);
            DeletionMarks.begin(pod, gracePeriodOf(pod, options), now);
        }
    }

    @Override
    public boolean isInGracePeriod(JsonNode pod) {
        return StoredObject.isBeingDeleted(pod)
                && pod.path("metadata").path(GRACE_PERIOD).longValue() > 0;
    }

    /** A POST to {@code bindings}. */
    Reply bindByName(Address bindings, Writes.Order order) {
        return bind(
                registry.resources()
                        .builtIn("v1", "pods")
                        .at(bindings.namespace(), Target.of(order.body()).name()),
                order);
    }

    private Reply bind(Address at, Writes.Order order) {
        requireNamed(at, order, "Binding");
        PostedObject binding = PostedObject.of(at, Subresource.BINDING, order);
        registry.writes().edit(at, order.dryRun(), pod -> {
            at.requireMatch(order.body().path("metadata"), pod);
            Bindings.objectionTo(pod).ifPresent(why -> {
                throw at.failure(409, "cannot be bound: " + why).about("", "pods/binding", at.name());
            });
            Bindings.bind(pod, binding.object(), Instant.now());
        });
        return binding.done();
    }

    private Reply evict(Address at, Writes.Order order) {
        requireNamed(at, order, "Eviction");
        return new PodEvictions(registry).evict(at, order);
    }

    private static void requireNamed(Address at, Writes.Order order, String kind) {
        if (at.name().isEmpty() || !Target.of(order.body()).name().equals(at.name())) {
            throw new ApiException(400, "the " + kind + " must have the name of its Pod");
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
            Instant start = DeletionMarks.deadlineOf(pod).minus(DeletionMarks.lengthOf(before));
            Instant deadline = start.plus(DeletionMarks.lengthOf(wanted));
            boolean isOver = deadline.isBefore(now);
            metadata.put(DeletionMarks.TIMESTAMP, Timestamps.print(isOver ? now : deadline))
                    .put(GRACE_PERIOD, isOver ? Math.min(wanted, 1) : wanted);
            DeletionMarks.recordPolicy(at, pod, options);
        }
    }

    private static long notNegative(long gracePeriod) {
        return gracePeriod < 0 ? 1 : gracePeriod;
    }
}
