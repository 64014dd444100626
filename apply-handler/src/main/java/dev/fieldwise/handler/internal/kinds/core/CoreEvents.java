package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.kinds.common.EventColumns;
import dev.fieldwise.handler.internal.kinds.common.EventReports;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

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
