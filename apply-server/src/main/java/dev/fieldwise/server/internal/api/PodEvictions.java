package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.policy.Evictions;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Deletes a Pod if its PodDisruptionBudget allows that. It goes by the budget's status, which only a controller or a client writes. */
final class PodEvictions {
    private static final int MOST_DISRUPTED_PODS = 2_000;
    private static final int SECONDS_TO_OBSERVE = 10;

    private final Resources resources;
    private final Reads reads;
    private final Writes writes;
    private final Deletions deletions;

    PodEvictions(Resources resources, Reads reads, Writes writes, Deletions deletions) {
        this.resources = resources;
        this.reads = reads;
        this.writes = writes;
        this.deletions = deletions;
    }

    Reply evict(Address at, Writes.Order order) {
        Submission eviction = Submission.of(at, Subresource.EVICTION, order.with(inStableVersion(order.body())));
        DeleteOptions asked = DeleteOptions.parse(eviction.object().path("deleteOptions"), order.manager());
        boolean dryRun = order.dryRun() || asked.dryRun();
        JsonNode pod = reads.get(at);
        asked.checkPreconditions(at, pod);
        if (!Evictions.ignoresBudgets(pod)) {
            budgetOf(at, pod).ifPresent(budget -> writes.edit(budget, dryRun, fresh -> charge(fresh, pod)));
        }
        JsonNode same = JsonValues.shallowCopy(pod.path("metadata")).retain("uid");
        writes.edit(at, dryRun, fresh -> {
            at.requireMatch(same, fresh);
            asked.checkPreconditions(at, fresh);
            Evictions.markAsTarget(fresh, Instant.now());
        });
        deletions.delete(at, new DeleteOptions(same, asked.policy(), asked.gracePeriod(), dryRun, asked.manager()));
        return eviction.done();
    }

    /** Clients still send the beta version, which has the same fields. */
    private static JsonNode inStableVersion(JsonNode eviction) {
        return eviction.path("apiVersion").asText().equals("policy/v1beta1")
                ? JsonValues.shallowCopy(eviction).put("apiVersion", "policy/v1")
                : eviction;
    }

    private Optional<Address> budgetOf(Address at, JsonNode pod) {
        Resource resource = resources.find("policy/v1", "poddisruptionbudgets").orElseThrow();
        Address all = new Address(resource, at.namespace(), "", Subresource.NONE);
        List<Address> covering = reads.all(all).stream()
                .filter(budget -> Evictions.covers(budget, pod))
                .map(budget -> all.named(at.namespace(), Target.of(budget).name()))
                .toList();
        if (covering.size() > 1) {
            throw new ApiException(500, "a Pod with more than one PodDisruptionBudget cannot be evicted");
        }
        return covering.stream().findFirst();
    }

    private static void charge(ObjectNode budget, JsonNode pod) {
        if (Evictions.isFree(budget, pod)) {
            return;
        }
        String name = Target.of(budget).name();
        JsonNode status = budget.path("status");
        if (status.path("observedGeneration").asLong()
                < budget.at("/metadata/generation").asLong()) {
            throw refusal("the status of the disruption budget " + name + " is not up to date")
                    .retryAfter(SECONDS_TO_OBSERVE);
        }
        if (status.path("disruptedPods").size() > MOST_DISRUPTED_PODS) {
            throw new ApiException(
                    403, "the disruption budget " + name + " has too many evictions that are not confirmed");
        }
        if (status.path("disruptionsAllowed").asLong() <= 0) {
            throw refusal("the disruption budget " + name + " allows no disruption now");
        }
        Evictions.charge(budget, Target.of(pod).name(), Instant.now());
    }

    private static ApiException refusal(String why) {
        return new ApiException(429, "the Pod cannot be evicted: " + why)
                .causedBy(List.of(new Cause("DisruptionBudget", "", why)));
    }
}
