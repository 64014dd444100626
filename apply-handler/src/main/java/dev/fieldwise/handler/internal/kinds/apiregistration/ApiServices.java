package dev.fieldwise.handler.internal.kinds.apiregistration;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to an APIService. */
public final class ApiServices implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.BARE_FINALIZERS);
    }
}
