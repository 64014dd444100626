package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a StatefulSet. */
public final class StatefulSets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }

    @Override
    public void fillDefaults(Draft set) {
        PodDefaults.fill(set, "spec.template.spec");
        for (Draft strategy : set.each("spec.updateStrategy")) {
            strategy.fillIf(
                    !strategy.has("type") || (strategy.is("type", "RollingUpdate") && strategy.has("rollingUpdate")),
                    "rollingUpdate");
        }
        set.each("spec.volumeClaimTemplates")
                .forEach(claim -> claim.record().put("apiVersion", "v1").put("kind", "PersistentVolumeClaim"));
    }

    @Override
    public void dropDisabledFields(DisabledFields set) {
        PodFeatures.dropDisabled(set.at("spec.template.spec"));
        set.drop(FeatureGate.MAX_UNAVAILABLE_STATEFUL_SET, "spec.updateStrategy.rollingUpdate.maxUnavailable");
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.DNS_LABEL);
    }
}
