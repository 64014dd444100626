package dev.fieldwise.handler.internal.kinds.apps;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a DaemonSet. */
public final class DaemonSets implements Strategy {
    private static final String TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }

    @Override
    public void fillDefaults(Draft set) {
        PodDefaults.fill(set, "spec.template.spec");
        set.each("spec.updateStrategy")
                .forEach(strategy -> strategy.fillIf(strategy.is("type", "RollingUpdate"), "rollingUpdate"));
        Members.putDefault(Members.metadata(set.record()).withObjectProperty("annotations"), TEMPLATE_GENERATION, "0");
    }

    @Override
    public void dropDisabledFields(DisabledFields set) {
        PodFeatures.dropDisabled(set.at("spec.template.spec"));
    }

    @Override
    public void prepare(Revision revision, Field set) {
        ObjectNode annotations = revision.metadata().withObjectProperty("annotations");
        long generation = revision.isCreation()
                ? Math.max(1, annotations.path(TEMPLATE_GENERATION).asLong())
                : revision.before()
                                .at("/metadata/annotations")
                                .path(TEMPLATE_GENERATION)
                                .asLong()
                        + (set.at("spec.template").changed() ? 1 : 0);
        annotations.put(TEMPLATE_GENERATION, Long.toString(generation));
    }
}
