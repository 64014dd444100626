package dev.fieldwise.handler.internal.kinds.authentication;

import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a TokenRequest. */
public final class TokenRequests implements Strategy {
    /** It is never stored, so its name means nothing. */
    @Override
    public void validateName(Field name) {}

    @Override
    public void validate(Field request) {
        request.at("spec.expirationSeconds").between(600, 1L << 32);
    }
}
