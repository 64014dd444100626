package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.kinds.pod.Replicas;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Cells;

/** What Kubernetes does to a ReplicaSet. */
public final class ReplicaSets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .columns(() -> Cells.ofReplicaSet(Cells.selector("Selector", "spec.selector")));
    }

    @Override
    public void fillDefaults(Draft set) {
        PodDefaults.fill(set, "spec.template.spec");
    }

    @Override
    public void dropDisabledFields(DisabledFields set) {
        PodFeatures.dropDisabled(set.at("spec.template.spec"));
        set.drop(FeatureGate.DEPLOYMENT_REPLICA_SET_TERMINATING_REPLICAS, "status.terminatingReplicas");
    }

    @Override
    public void validate(Field set) {
        Field spec = set.get("spec");
        spec.get("replicas").atLeast(0);
        spec.get("minReadySeconds").atLeast(0);
        Replicas.validateSelector(spec);
        Replicas.validateTemplate(spec);
    }

    @Override
    public void validateUpdate(Field set) {
        set.at("spec.selector").immutable();
    }

    @Override
    public void validateStatus(Field set) {
        Field status = set.get("status");
        Replicas.validateCounts(
                status,
                "replicas",
                "fullyLabeledReplicas",
                "readyReplicas",
                "availableReplicas",
                "observedGeneration",
                "terminatingReplicas");
        Replicas.validateWithin(status, "replicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas");
        Replicas.validateWithin(status, "readyReplicas", "availableReplicas");
    }
}
