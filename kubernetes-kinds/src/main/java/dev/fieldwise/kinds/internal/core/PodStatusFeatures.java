package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.pod.PodFeatures;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import java.util.List;

/** The parts of a Pod's status that are behind feature gates. */
final class PodStatusFeatures {
    /** Before, only a write to the Pod itself dropped them. */
    private static final Feature DROPS_THROUGH_STATUS = Feature.since(33);

    /** Before, allocatedResources had a gate of its own, and resize went with that of resizing. */
    private static final Feature ALLOCATION_COMES_WITH_RESIZING = Feature.since(33);

    /** These stay if the live status has them. */
    private static final List<Gated> BY_STATUS = List.of(
            new Gated(FeatureGate.CSI_VOLUME_HEALTH, List.of("volumeHealth")),
            new Gated(FeatureGate.DRA_EXTENDED_RESOURCE, List.of("extendedResourceClaimStatus")),
            new Gated(FeatureGate.DRA_NODE_ALLOCATABLE_RESOURCES, List.of("nodeAllocatableResourceClaimStatuses")),
            new Gated(FeatureGate.IMAGE_VOLUME_WITH_DIGEST, inContainers("volumeMounts.volumeStatus")),
            new Gated(
                    FeatureGate.IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING,
                    List.of("resources", "allocatedResources")),
            new Gated(
                    FeatureGate.POD_OBSERVED_GENERATION_TRACKING,
                    List.of("observedGeneration", "conditions.observedGeneration")),
            new Gated(
                    FeatureGate.RESOURCE_HEALTH_STATUS_MESSAGE,
                    inContainers("allocatedResourcesStatus.resources.message")));

    /** These stay only if the live spec has a field of their gate. */
    private static final List<Gated> BY_SPEC = List.of(
            new Gated(FeatureGate.DYNAMIC_RESOURCE_ALLOCATION, List.of("resourceClaimStatuses")),
            new Gated(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING, inContainers("resources")),
            new Gated(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING, inContainers("allocatedResources")),
            new Gated(FeatureGate.RECURSIVE_READ_ONLY_MOUNTS, inContainers("volumeMounts")),
            new Gated(FeatureGate.RESOURCE_HEALTH_STATUS, inContainers("allocatedResourcesStatus")),
            new Gated(FeatureGate.SUPPLEMENTAL_GROUPS_POLICY, inContainers("user")));

    private PodStatusFeatures() {}

    static void dropDisabled(DisabledFields pod) {
        Features features = pod.features();
        if (pod.throughStatus() && !features.has(DROPS_THROUGH_STATUS)) {
            return;
        }
        DisabledFields status = pod.at("status");
        BY_STATUS.forEach(fields -> status.drop(fields.gate(), fields.paths()));
        for (Gated fields : BY_SPEC) {
            if (!features.has(fields.gate()) && !PodFeatures.uses(pod.old().path("spec"), fields.gate())) {
                status.whateverIsStored().drop(fields.gate(), fields.paths());
            }
        }
        if (!features.has(ALLOCATION_COMES_WITH_RESIZING)) {
            if (!PodFeatures.uses(pod.old().path("spec"), FeatureGate.IN_PLACE_POD_VERTICAL_SCALING)) {
                status.whateverIsStored().drop(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING, "resize");
            }
            status.whateverIsStored()
                    .drop(
                            FeatureGate.IN_PLACE_POD_VERTICAL_SCALING_ALLOCATED_STATUS,
                            inContainers("allocatedResources"));
        }
    }

    private static List<String> inContainers(String path) {
        return PodStatuses.CONTAINER_LISTS.stream()
                .map(list -> list + "." + path)
                .toList();
    }

    private record Gated(FeatureGate gate, List<String> paths) {}
}
