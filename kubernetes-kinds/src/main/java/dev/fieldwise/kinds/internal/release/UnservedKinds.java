package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.rules.Field;

/** The strategy of a kind that is alpha, beta or newer than this release. None of its rules is known. */
final class UnservedKinds implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.BARE_FINALIZERS);
    }

    @Override
    public void validateName(Field name) {}
}
