package dev.fieldwise.server.internal.auth;

import org.jspecify.annotations.Nullable;

/** A request is refused for who sent it. */
public final class AccessException extends RuntimeException {
    private final int code;
    private final transient @Nullable Attributes denied;

    AccessException(int code, String message) {
        super(message, null, false, false);
        this.code = code;
        this.denied = null;
    }

    AccessException(User user, Attributes denied) {
        super(
                "forbidden: User \"" + user.name() + "\" cannot " + denied + ": " + Authorizer.NO_ROLES,
                null,
                false,
                false);
        this.code = 403;
        this.denied = denied;
    }

    public int code() {
        return code;
    }

    public @Nullable Attributes denied() {
        return denied;
    }
}
