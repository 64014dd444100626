package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a Pod. */
public final class Pods implements Strategy {
    /** Before, a Pod had no generation. */
    private static final Feature GENERATIONS = Feature.since(33);

    /** Before, a write through ephemeralcontainers or resize left the managedFields as they were. */
    private static final Feature TRACKED_SUBRESOURCES = Feature.since(33);

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE)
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
                .podSpec("spec")
                .columns(PodColumns::all);
    }

    @Override
    public boolean hasGenerations(Features features) {
        return features.has(GENERATIONS);
    }

    @Override
    public List<String> subresources(Features features) {
        return features.has(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING)
                ? List.of("ephemeralcontainers", "resize")
                : List.of("ephemeralcontainers");
    }

    @Override
    public void fillDefaults(Draft pod) {
        PodDefaults.fillInPod(pod.record().withObjectProperty("spec"), pod.features());
        pod.each("status").forEach(status -> PodDefaults.aliasAddresses(status.record()));
    }

    @Override
    public void dropDisabledFields(DisabledFields pod) {
        PodStatusFeatures.dropDisabled(pod);
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        if (write.isCreation()) {
            PodWarnings.warnOfAppArmorInPod(object);
        }
        PodAdmission.prepare(write, object.features());
    }

    @Override
    public void prepareStatus(PendingWrite write, Features features) {
        PodStatuses.prepare(
                write.object().withObjectProperty("status"), write.before().path("status"), features);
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
    public void prepareThrough(String subresource, PendingWrite write, Features features) {
        if (subresource.equals("resize")) {
            PodResizes.prepare(write, features);
        } else {
            PodUpdates.prepareEphemeral(write);
        }
        if (!features.has(TRACKED_SUBRESOURCES)) {
            Members.copy("managedFields", write.before().path("metadata"), write.metadata());
        }
    }

    @Override
    public void validateThrough(String subresource, Field pod) {
        if (subresource.equals("resize")) {
            PodResizes.validate(pod);
        } else {
            PodUpdates.validateEphemeral(pod);
        }
    }

    @Override
    public void warn(Field pod) {
        if (pod.isCreation()) {
            PodWarnings.warnOfName(pod);
            PodWarnings.warnOfPod(pod);
        }
    }

    @Override
    public void warnOfStatus(Field pod) {
        AddressWarnings.warnOfIpsIn(pod.at("status.podIPs"));
        AddressWarnings.warnOfIpsIn(pod.at("status.hostIPs"));
    }
}
