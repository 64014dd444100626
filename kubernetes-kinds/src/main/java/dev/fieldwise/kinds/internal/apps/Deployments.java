package dev.fieldwise.kinds.internal.apps;

import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a Deployment. */
public final class Deployments implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .fixedThroughStatus("/spec", "/metadata/labels")
                .podSpec("spec.template.spec")
                .columns(Deployments::columns);
    }

    @Override
    public void fillDefaults(Draft deployment) {
        deployment
                .each("spec.strategy")
                .forEach(strategy -> strategy.fillIf(strategy.is("type", "RollingUpdate"), "rollingUpdate"));
    }

    @Override
    public void dropDisabledFields(DisabledFields deployment) {
        deployment.drop(FeatureGate.DEPLOYMENT_REPLICA_SET_TERMINATING_REPLICAS, "status.terminatingReplicas");
    }

    /** The annotations are copied to its ReplicaSets, so the controller has to see them. */
    @Override
    public boolean advancesGeneration(Field deployment) {
        return deployment.get("spec").changed()
                || deployment.at("metadata.annotations").changed();
    }

    @Override
    public void validate(Field deployment) {
        Field spec = deployment.get("spec");
        spec.get("replicas").atLeast(0);
        spec.get("revisionHistoryLimit").atLeast(0);
        long minReady = spec.get("minReadySeconds").atLeast(0).number();
        Field deadline = spec.get("progressDeadlineSeconds").atLeast(0);
        deadline.must(deadline.number() > minReady, "must be greater than minReadySeconds");
        Replicas.validateSelector(spec);
        Replicas.validateTemplate(spec);
        validateStrategy(spec.get("strategy"));
    }

    @Override
    public void validateUpdate(Field deployment) {
        deployment.at("spec.selector").immutable();
    }

    @Override
    public void validateStatus(Field deployment) {
        Field status = deployment.get("status");
        Replicas.validateCounts(
                status,
                "observedGeneration",
                "replicas",
                "updatedReplicas",
                "readyReplicas",
                "availableReplicas",
                "unavailableReplicas",
                "terminatingReplicas");
        Replicas.validateWithin(status, "replicas", "updatedReplicas", "readyReplicas", "availableReplicas");
        Replicas.validateWithin(status, "readyReplicas", "availableReplicas");
        Replicas.validateCollisions(status.get("collisionCount"));
    }

    @Override
    public void warnOfGeneration(Field deployment) {
        PodWarnings.warnOfName(deployment);
        PodWarnings.warnOfTemplate(deployment.at("spec.template"));
    }

    private static void validateStrategy(Field strategy) {
        Field type = strategy.get("type").causeAt(strategy).supported();
        Field rolling = strategy.get("rollingUpdate");
        if (type.is("Recreate")) {
            rolling.forbidden("when the type is Recreate");
        } else if (type.is("RollingUpdate")) {
            Field surge = Replicas.validateShare(rolling.get("maxSurge"));
            Field unavailable = Replicas.validatePart(rolling.get("maxUnavailable"));
            unavailable.must(
                    Replicas.magnitude(unavailable) != 0 || Replicas.magnitude(surge) != 0,
                    "may not be 0 when maxSurge is 0");
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.ratio("Ready", "status.readyReplicas", "spec.replicas"),
                Column.number("Up-to-date", "status.updatedReplicas").typed("string"),
                Column.number("Available", "status.availableReplicas").typed("string"),
                Column.AGE,
                Cells.containers("spec.template").wide(),
                Cells.images("spec.template").wide(),
                Cells.selector("Selector", "spec.selector").wide());
    }
}
