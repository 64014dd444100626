package dev.fieldwise.handler.internal.kinds.discovery;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to an EndpointSlice. */
public final class EndpointSlices implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }
}
