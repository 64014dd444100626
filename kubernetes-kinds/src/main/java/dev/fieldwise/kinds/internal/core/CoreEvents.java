package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.common.EventColumns;
import dev.fieldwise.kinds.internal.common.EventReports;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to an Event of the core group. */
public final class CoreEvents implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.NEVER_COLLECTED, Trait.BARE_FINALIZERS)
                .selectableBy(
                        "involvedObject.apiVersion",
                        "involvedObject.fieldPath",
                        "involvedObject.kind",
                        "involvedObject.name",
                        "involvedObject.namespace",
                        "involvedObject.resourceVersion",
                        "involvedObject.uid",
                        "reason",
                        "reportingComponent",
                        "type")
                .selectableAs("source", "source.component", "reportingComponent")
                .columns(EventColumns::all);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.PATH_SEGMENT);
    }

    @Override
    public void validate(Field event) {
        EventReports.validate(
                event, event.get("involvedObject"), event.get("reportingComponent"), event.get("message"));
    }
}
