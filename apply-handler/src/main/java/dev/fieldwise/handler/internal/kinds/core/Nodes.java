package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a Node. */
public final class Nodes implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_WITH_STATUS);
    }
}
