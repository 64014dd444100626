package dev.fieldwise.kinds.internal.apps;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a DaemonSet. */
public final class DaemonSets implements Strategy {
    private static final String TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).podSpec("spec.template.spec").columns(DaemonSets::columns);
    }

    @Override
    public void fillDefaults(Draft set) {
        set.each("spec.updateStrategy")
                .forEach(strategy -> strategy.fillIf(strategy.is("type", "RollingUpdate"), "rollingUpdate"));
        Members.putDefault(Members.metadata(set.record()).withObjectProperty("annotations"), TEMPLATE_GENERATION, "0");
    }

    @Override
    public void prepare(PendingWrite write, Field set) {
        ObjectNode annotations = write.metadata().withObjectProperty("annotations");
        long generation = write.isCreation()
                ? Math.max(1, annotations.path(TEMPLATE_GENERATION).asLong())
                : write.before()
                                .at("/metadata/annotations")
                                .path(TEMPLATE_GENERATION)
                                .asLong()
                        + (set.at("spec.template").changed() ? 1 : 0);
        annotations.put(TEMPLATE_GENERATION, Long.toString(generation));
    }

    @Override
    public void validate(Field set) {
        Field spec = set.get("spec");
        spec.get("minReadySeconds").atLeast(0);
        spec.get("revisionHistoryLimit").atLeast(0);
        Replicas.validateSelector(
                spec,
                spec.get("selector")
                        .causeAt(spec.at("template.metadata.labels"))
                        .as(Reason.INVALID));
        PodSpecs.validateTemplate(spec.get("template"));
        PodSpecs.validateLongRunning(spec.get("template"));
        validateStrategy(spec.get("updateStrategy"));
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
                "currentNumberScheduled",
                "numberMisscheduled",
                "desiredNumberScheduled",
                "numberReady",
                "observedGeneration",
                "updatedNumberScheduled",
                "numberAvailable",
                "numberUnavailable");
        Replicas.validateCollisions(status.get("collisionCount"));
    }

    @Override
    public void warnOfGeneration(Field set) {
        Field template = set.at("spec.template");
        if (!template.isKept()) {
            PodWarnings.warnOfTemplate(template);
        }
    }

    private static void validateStrategy(Field strategy) {
        if (strategy.get("type").causeAt(strategy).supported().is("RollingUpdate")) {
            Field surge = Replicas.validatePart(strategy.at("rollingUpdate.maxSurge"));
            Field unavailable = Replicas.validatePart(strategy.at("rollingUpdate.maxUnavailable"));
            if (Replicas.magnitude(unavailable) != 0) {
                surge.must(Replicas.magnitude(surge) == 0, "must be 0 unless maxUnavailable is");
            } else {
                unavailable.as(Reason.REQUIRED).must(Replicas.magnitude(surge) != 0, "may not be 0 when maxSurge is 0");
            }
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.number("Desired", "status.desiredNumberScheduled"),
                Column.number("Current", "status.currentNumberScheduled"),
                Column.number("Ready", "status.numberReady"),
                Column.number("Up-to-date", "status.updatedNumberScheduled"),
                Column.number("Available", "status.numberAvailable"),
                Cells.labels("Node Selector", "spec.template.spec.nodeSelector"),
                Column.AGE,
                Cells.containers("spec.template").wide(),
                Cells.images("spec.template").wide(),
                Cells.selector("Selector", "spec.selector").wide());
    }
}
