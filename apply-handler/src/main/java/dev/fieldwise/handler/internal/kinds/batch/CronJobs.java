package dev.fieldwise.handler.internal.kinds.batch;

import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a CronJob. */
public final class CronJobs implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }

    @Override
    public void fillDefaults(Draft cronJob) {
        PodDefaults.fill(cronJob, "spec.jobTemplate.spec.template.spec");
    }

    @Override
    public void dropDisabledFields(DisabledFields cronJob) {
        PodFeatures.dropDisabled(cronJob.at("spec.jobTemplate.spec.template.spec"));
    }
}
