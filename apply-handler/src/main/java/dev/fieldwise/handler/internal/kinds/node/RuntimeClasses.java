package dev.fieldwise.handler.internal.kinds.node;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a RuntimeClass. */
public final class RuntimeClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.BARE_FINALIZERS);
    }
}
