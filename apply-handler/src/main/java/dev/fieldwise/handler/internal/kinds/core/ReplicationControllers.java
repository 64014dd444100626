package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a ReplicationController. */
public final class ReplicationControllers implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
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
}
