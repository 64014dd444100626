package dev.fieldwise.handler.internal.kinds.networking;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to an Ingress. */
public final class Ingresses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }
}
