package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.kinds.pod.PodSpecs;
import dev.fieldwise.handler.internal.kinds.pod.Replicas;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.LabelSelectors;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Cells;

/** What Kubernetes does to a ReplicationController. */
public final class ReplicationControllers implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.ORPHANS_BY_DEFAULT)
                .selectableBy("status.replicas")
                .columns(() -> Cells.ofReplicaSet(Cells.labels("Selector", "spec.selector")));
    }

    @Override
    public void fillDefaults(Draft controller) {
        PodDefaults.fill(controller, "spec.template.spec");
        JsonNode labels = controller.record().at("/spec/template/metadata/labels");
        Members.putDefault(controller.record().withObjectProperty("spec"), "selector", labels);
        Members.putDefault(Members.metadata(controller.record()), "labels", labels);
    }

    @Override
    public void dropDisabledFields(DisabledFields controller) {
        PodFeatures.dropDisabled(controller.at("spec.template.spec"));
    }

    @Override
    public void validate(Field controller) {
        Field spec = controller.get("spec");
        spec.get("replicas").atLeast(0);
        spec.get("minReadySeconds").atLeast(0);
        Field selector = spec.get("selector").required();
        spec.get("template").mustBeSet().ifSet(template -> {
            Field labels = template.at("metadata.labels");
            if (!LabelSelectors.hasAll(labels, selector)) {
                labels.invalid("must match the selector", selector, labels);
            }
            PodSpecs.validateTemplate(template);
            PodSpecs.validateLongRunning(template);
        });
    }

    @Override
    public void validateStatus(Field controller) {
        Field status = controller.get("status");
        Replicas.validateCounts(
                status, "replicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas", "observedGeneration");
        Replicas.validateWithin(status, "replicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas");
        Replicas.validateWithin(status, "readyReplicas", "availableReplicas");
    }
}
