package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.List;

/** The defaults of the requests and limits of a whole Pod. */
public final class PodLevelDefaults {
    private PodLevelDefaults() {}

    /** Whether its spec has a request or a limit. */
    public static boolean hasAmounts(JsonNode pod) {
        return pod.path("resources").has("limits") || pod.path("resources").has("requests");
    }

    /** On each decoding, a pod with limits of its own requests what its containers do, and else its limits. */
    static void fillOnDecoding(ObjectNode pod, Features features) {
        if (!hasAmounts(pod)
                || !features.has(FeatureGate.POD_LEVEL_RESOURCES)
                || features.has(FeatureGate.POD_LEVEL_RESOURCES_FIX_DEFAULTING)) {
            return;
        }
        boolean hasHugePages = features.has(ResourceRequirements.HUGE_PAGES_OF_POD);
        if (hasHugePages) {
            fillHugePages(pod);
        }
        if (pod.path("resources").has("limits")) {
            fillRequests(pod, hasHugePages);
        }
    }

    /** What replaces that, once admission has had its say, and on a resize. */
    public static void fillAfterAdmission(ObjectNode pod, Features features) {
        if (features.has(FeatureGate.POD_LEVEL_RESOURCES_FIX_DEFAULTING) && hasAmounts(pod)) {
            fillHugePages(pod);
            fillRequests(pod, true);
            fillLimits(pod);
        }
    }

    private static void fillHugePages(ObjectNode pod) {
        for (ObjectNode container : PodDefaults.containers(pod)) {
            for (String resource : JsonValues.sortedNames(container.at("/resources/limits"))) {
                if (ResourceNames.isHugePages(resource)
                        && !pod.at("/resources/requests").has(resource)) {
                    fillWithPeak(pod, "limits", resource);
                }
            }
        }
    }

    private static void fillRequests(ObjectNode pod, boolean hasHugePages) {
        PodDefaults.COMPUTE.forEach(resource -> fillWithPeak(pod, "requests", resource));
        JsonNodes.forEachEntry(pod.at("/resources/limits"), (resource, limit) -> {
            if (PodDefaults.COMPUTE.contains(resource) || (hasHugePages && ResourceNames.isHugePages(resource))) {
                Members.putDefault(pod.withObject("/resources/requests"), resource, limit);
            }
        });
    }

    /** A request gets a limit if every container has one. */
    private static void fillLimits(ObjectNode pod) {
        List<ObjectNode> containers = PodDefaults.containers(pod);
        JsonNodes.forEachEntry(pod.at("/resources/requests"), (resource, request) -> {
            if (containers.stream()
                    .allMatch(container -> container.at("/resources/limits").has(resource))) {
                ResourceLists.peak(pod, "limits", resource)
                        .map(peak -> peak.value()
                                                .compareTo(Quantity.parse(request.asText())
                                                        .value())
                                        > 0
                                ? peak.toString()
                                : request.asText())
                        .ifPresent(limit -> Members.putDefault(pod.withObject("/resources/limits"), resource, limit));
            }
        });
    }

    private static void fillWithPeak(ObjectNode pod, String list, String resource) {
        ObjectNode whole = pod.withObjectProperty("resources");
        if (!whole.path(list).has(resource)) {
            ResourceLists.peak(pod, list, resource)
                    .ifPresent(peak -> whole.withObjectProperty(list).put(resource, peak.toString()));
        }
    }
}
