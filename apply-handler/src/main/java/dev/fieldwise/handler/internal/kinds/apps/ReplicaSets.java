package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a ReplicaSet. */
public final class ReplicaSets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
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
}
