package dev.fieldwise.handler.internal.kinds.policy;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a PodDisruptionBudget. */
public final class PodDisruptionBudgets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.BARE_FINALIZERS);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.PATH_SEGMENT);
    }
}
