package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a Deployment. */
public final class Deployments implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).fixedThroughStatus("/spec", "/metadata/labels");
    }

    @Override
    public void fillDefaults(Draft deployment) {
        PodDefaults.fill(deployment, "spec.template.spec");
        deployment
                .each("spec.strategy")
                .forEach(strategy -> strategy.fillIf(strategy.is("type", "RollingUpdate"), "rollingUpdate"));
    }

    @Override
    public void dropDisabledFields(DisabledFields deployment) {
        PodFeatures.dropDisabled(deployment.at("spec.template.spec"));
        deployment.drop(FeatureGate.DEPLOYMENT_REPLICA_SET_TERMINATING_REPLICAS, "status.terminatingReplicas");
    }

    /** The annotations are copied to its ReplicaSets, so the controller has to see them. */
    @Override
    public boolean advancesGeneration(Field deployment) {
        return deployment.get("spec").changed()
                || deployment.at("metadata.annotations").changed();
    }
}
