package dev.fieldwise.admission.internal.quota;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodLevelDefaults;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one write asks of a quota. A quota is in force by its status, which its controller fills.
 *
 * @param old a missing node on creation
 */
public record QuotaCharge(String resource, String subresource, JsonNode object, JsonNode old) {
    /** Whether the server looks at quotas for this write. Of updates, it does for those that can use more. */
    public boolean isDue() {
        return switch (old.isMissingNode() ? "" : resource) {
            case "" -> true;
            case QuotaUsage.PODS ->
                subresource.equals("resize")
                        || (subresource.isEmpty() && Scopes.isTerminating(object) != Scopes.isTerminating(old));
            case QuotaUsage.CLAIMS -> subresource.isEmpty() || !growsAlike();
            case QuotaUsage.SERVICES, QuotaUsage.DEVICE_CLAIMS -> subresource.isEmpty();
            default -> false;
        };
    }

    private boolean growsAlike() {
        return Stream.of("allocatedResources", "currentVolumeAttributesClassName", "modifyVolumeStatus")
                .allMatch(field -> object.path("status")
                        .path(field)
                        .equals(old.path("status").path(field)));
    }

    /** Why the quota refuses the write, if it does. */
    public List<AdmissionRequest.Fault> faultsIn(JsonNode quota) {
        Map<String, Quantity> hard = ResourceLists.parse(quota.at("/status/hard"));
        hard.keySet().removeIf(name -> !QuotaUsage.counts(resource, name));
        List<AdmissionRequest.Fault> faults = new ArrayList<>();
        if (hard.isEmpty() || !Scopes.include(quota.path("spec"), resource, object)) {
            return faults;
        }
        String subject = "the ResourceQuota " + quota.at("/metadata/name").asText();
        Map<String, Quantity> used = ResourceLists.parse(quota.at("/status/used"));
        Map<String, Quantity> growth = growthIn(quota);
        hard.forEach((name, limit) -> {
            findUnstated(name)
                    .forEach(place -> faults.add(new AdmissionRequest.Fault(
                            place, subject + " limits " + name + ", so every container must state it")));
            Quantity taken = used.get(name);
            Quantity more = growth.get(name);
            if (taken == null) {
                faults.add(new AdmissionRequest.Fault(
                        JsonPointer.empty(), subject + " has not counted its use of " + name + " yet"));
            } else if (more != null && taken.plus(more).exceeds(limit)) {
                faults.add(new AdmissionRequest.Fault(
                        JsonPointer.empty(),
                        subject + " allows " + limit + " of " + name
                                + (taken.value().signum() == 0 ? "" : ", with " + taken + " in use")
                                + ", and this asks for " + more));
            }
        });
        return faults;
    }

    /** What the write adds to the use of the names that the quota limits. What it frees is for the controller to count. */
    public Map<String, Quantity> growthIn(JsonNode quota) {
        Map<String, Quantity> growth = new QuotaUsage(resource, object).in(quota);
        new QuotaUsage(resource, old)
                .in(quota)
                .forEach((name, before) -> growth.computeIfPresent(
                        name, (same, after) -> new Quantity(after.value().subtract(before.value()), after.notation())));
        growth.entrySet()
                .removeIf(entry -> entry.getValue().value().signum() <= 0
                        || !quota.at("/status/hard").has(entry.getKey()));
        return growth;
    }

    /** The places where containers lack an amount of cpu or memory that is limited. A Pod's own amounts stand for all. */
    private List<JsonPointer> findUnstated(String name) {
        String compute = name.substring(name.indexOf('.') + 1);
        String field = name.startsWith("limits.") ? "limits" : "requests";
        JsonNode spec = object.path("spec");
        List<JsonPointer> places = new ArrayList<>();
        if (PodDefaults.COMPUTE.contains(compute) && !name.startsWith("count/") && !PodLevelDefaults.hasAmounts(spec)) {
            for (String list : List.of("containers", "initContainers")) {
                for (int i = 0; i < spec.path(list).size(); i++) {
                    if (ResourceLists.amount(spec.path(list).path(i), field, compute) == null) {
                        places.add(
                                JsonPointer.compile("/spec/" + list + "/" + i + "/resources/" + field + "/" + compute));
                    }
                }
            }
        }
        return places;
    }
}
