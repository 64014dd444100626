package dev.fieldwise.handler.internal.kinds;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** The strategy of a kind that is alpha, beta or newer than this release. None of its rules is known. */
final class UnservedKinds implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.BARE_FINALIZERS);
    }

    @Override
    public void validateName(Field name) {}
}
