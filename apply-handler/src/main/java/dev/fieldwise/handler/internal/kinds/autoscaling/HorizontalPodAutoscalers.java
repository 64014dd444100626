package dev.fieldwise.handler.internal.kinds.autoscaling;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import java.util.List;

/** What Kubernetes does to a HorizontalPodAutoscaler. */
public final class HorizontalPodAutoscalers implements Strategy {
    @Override
    public void convert(ObjectNode autoscaler, String apiVersion) {
        AutoscalerVersions.convert(autoscaler, apiVersion);
    }

    /** Version 1 is only a view of version 2. */
    @Override
    public String defaultedIn(String apiVersion) {
        return "autoscaling/v2";
    }

    @Override
    public void fillDefaults(Draft autoscaler) {
        autoscaler
                .each("spec.behavior")
                .forEach(behavior -> List.of("scaleUp", "scaleDown").forEach(behavior::fill));
    }

    @Override
    public void dropDisabledFields(DisabledFields autoscaler) {
        autoscaler.drop(
                FeatureGate.HPA_CONFIGURABLE_TOLERANCE,
                "spec.behavior.scaleUp.tolerance",
                "spec.behavior.scaleDown.tolerance");
    }
}
