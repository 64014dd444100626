package dev.fieldwise.kinds.internal.apps;

import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a ReplicaSet. */
public final class ReplicaSets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .podSpec("spec.template.spec")
                .columns(() -> Cells.ofReplicaSet(Cells.selector("Selector", "spec.selector")));
    }

    @Override
    public void dropDisabledFields(DisabledFields set) {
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
        Replicas.validateSetStatus(status);
        status.get("terminatingReplicas").atLeast(0);
    }

    @Override
    public void warnOfGeneration(Field set) {
        PodWarnings.warnOfName(set);
        PodWarnings.warnOfTemplate(set.at("spec.template"));
    }
}
