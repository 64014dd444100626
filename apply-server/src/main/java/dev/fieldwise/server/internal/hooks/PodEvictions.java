package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.policy.Evictions;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Reply;
import dev.fieldwise.server.internal.registry.Writes;
import dev.fieldwise.server.internal.status.ApiException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Deletes a Pod if its PodDisruptionBudget allows that. It goes by the budget's status, which only a controller or a client writes. */
record PodEvictions(Registry registry) {
    private static final int MOST_DISRUPTED_PODS = 2_000;
    private static final int SECONDS_TO_OBSERVE = 10;

    Reply evict(Address at, Writes.Order order) {
        PostedObject eviction = PostedObject.of(at, Subresource.EVICTION, order.with(inStableVersion(order.body())));
        DeleteOptions asked =
                DeleteOptions.parse(eviction.object().path("deleteOptions"), order.manager(), order.user());
        boolean dryRun = order.dryRun() || asked.dryRun();
        JsonNode pod = registry.reads().get(at);
        asked.checkPreconditions(at, pod);
        if (!Evictions.ignoresBudgets(pod)) {
            budgetOf(at, pod).ifPresent(budget -> registry.writes().edit(budget, dryRun, fresh -> charge(fresh, pod)));
        }
        JsonNode same = JsonValues.shallowCopy(pod.path("metadata")).retain("uid");
        registry.writes().edit(at, dryRun, fresh -> {
            at.requireMatch(same, fresh);
            asked.checkPreconditions(at, fresh);
            Evictions.markAsTarget(fresh, Instant.now());
        });
        DeleteOptions options =
                new DeleteOptions(same, asked.policy(), asked.gracePeriod(), dryRun, order.manager(), order.user());
        return eviction.done()
                .afterWarnings(registry.deletions().delete(at, options).warnings());
    }

    /** Clients still send the beta version, which has the same fields. */
    private static JsonNode inStableVersion(JsonNode eviction) {
        return eviction.path("apiVersion").asText().equals("policy/v1beta1")
                ? JsonValues.shallowCopy(eviction).put("apiVersion", "policy/v1")
                : eviction;
    }

    private Optional<Address> budgetOf(Address at, JsonNode pod) {
        Address all = registry.resources()
                .builtIn("policy/v1", "poddisruptionbudgets")
                .at(at.namespace(), "");
        List<Address> covering = registry.reads().all(all).stream()
                .filter(budget -> Evictions.covers(budget, pod))
                .map(all::of)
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
