package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.selectors.Selector;

/** What Kubernetes does to a ReplicationController. */
public final class ReplicationControllers implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.ORPHANS_BY_DEFAULT)
                .selectableBy("status.replicas")
                .podSpec("spec.template.spec")
                .columns(() -> Cells.ofReplicaSet(Cells.labels("Selector", "spec.selector")));
    }

    @Override
    public void fillDefaults(Draft controller) {
        JsonNode labels = controller.record().at("/spec/template/metadata/labels");
        Members.putDefault(controller.record().withObjectProperty("spec"), "selector", labels);
        Members.putDefault(Members.metadata(controller.record()), "labels", labels);
    }

    @Override
    public void validate(Field controller) {
        Field spec = controller.get("spec");
        spec.get("replicas").atLeast(0);
        spec.get("minReadySeconds").atLeast(0);
        Field selector = spec.get("selector").required();
        spec.get("template").mustBeSet().ifSet(template -> {
            Field labels = template.at("metadata.labels");
            if (!Selector.ofLabels(selector.json()).matches(labels.json())) {
                labels.invalid("must match the selector", selector, labels);
            }
            PodSpecs.validateTemplate(template);
            PodSpecs.validateLongRunning(template);
        });
    }

    @Override
    public void validateStatus(Field controller) {
        Replicas.validateSetStatus(controller.get("status"));
    }

    @Override
    public void warnOfGeneration(Field controller) {
        PodWarnings.warnOfName(controller);
        PodWarnings.warnOfTemplate(controller.at("spec.template"));
    }
}
