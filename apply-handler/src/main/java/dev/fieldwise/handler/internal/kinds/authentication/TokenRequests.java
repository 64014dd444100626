package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a TokenRequest. */
public final class TokenRequests implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    @Override
    public void validate(Field request) {
        request.at("spec.expirationSeconds").between(600, 1L << 32);
    }
}
