package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.kinds.pod.PodSpecs;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import java.util.List;

/** What Kubernetes does to a Pod. */
public final class Pods implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE)
                .fixedThroughStatus("/spec", "/metadata/ownerReferences")
                .selectableBy(
                        "spec.hostNetwork",
                        "spec.nodeName",
                        "spec.restartPolicy",
                        "spec.schedulerName",
                        "spec.serviceAccountName",
                        "status.nominatedNodeName",
                        "status.phase",
                        "status.podIP")
                .selectableAs("spec.host", "spec.nodeName")
                .selectableAs("status.podIPs")
                .columns(PodColumns::all);
    }

    @Override
    public List<String> subresources() {
        return List.of("ephemeralcontainers", "resize");
    }

    @Override
    public void fillDefaults(Draft pod) {
        PodDefaults.fill(pod, "spec");
        PodDefaults.fillInPod(pod.record().withObjectProperty("spec"));
        pod.each("status").forEach(status -> PodDefaults.aliasAddresses(status.record()));
    }

    @Override
    public void dropDisabledFields(DisabledFields pod) {
        PodFeatures.dropDisabled(pod.at("spec"));
        pod.drop(FeatureGate.DRA_EXTENDED_RESOURCE, "status.extendedResourceClaimStatus");
        pod.drop(
                FeatureGate.RESOURCE_HEALTH_STATUS,
                "status.initContainerStatuses.allocatedResourcesStatus",
                "status.containerStatuses.allocatedResourcesStatus",
                "status.ephemeralContainerStatuses.allocatedResourcesStatus");
    }

    @Override
    public void prepare(Revision revision, Field object) {
        PodAdmission.prepare(revision);
    }

    @Override
    public void prepareStatus(Revision revision) {
        Members.putDefault(
                revision.object().withObjectProperty("status"),
                "qosClass",
                revision.before().at("/status/qosClass"));
    }

    @Override
    public void validate(Field pod) {
        PodSpecs.validatePod(pod);
        if (pod.isCreation()) {
            pod.at("spec.ephemeralContainers").forbidden("in a new Pod");
            if (pod.at("spec.schedulingGates").isSet()) {
                pod.at("spec.nodeName").forbidden("while there are schedulingGates");
            }
        }
    }

    @Override
    public void validateUpdate(Field pod) {
        PodUpdates.validate(pod);
    }

    @Override
    public void validateStatus(Field pod) {
        PodUpdates.validateAnnotations(pod.at("metadata.annotations"));
        PodStatuses.validate(pod.get("status"), pod.get("spec"));
    }

    @Override
    public void prepareThrough(String subresource, Revision revision) {
        if (subresource.equals("resize")) {
            PodResizes.prepare(revision);
        } else {
            EphemeralContainers.prepare(revision);
        }
    }

    @Override
    public void validateThrough(String subresource, Field pod) {
        if (subresource.equals("resize")) {
            PodResizes.validate(pod);
        } else {
            EphemeralContainers.validate(pod);
        }
    }
}
