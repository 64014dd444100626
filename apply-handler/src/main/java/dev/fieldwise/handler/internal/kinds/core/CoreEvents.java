package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to an Event. */
public final class CoreEvents implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.BARE_FINALIZERS)
                .selectableBy(
                        "involvedObject.apiVersion",
                        "involvedObject.fieldPath",
                        "involvedObject.kind",
                        "involvedObject.name",
                        "involvedObject.namespace",
                        "involvedObject.resourceVersion",
                        "involvedObject.uid",
                        "reason",
                        "type");
    }
}
