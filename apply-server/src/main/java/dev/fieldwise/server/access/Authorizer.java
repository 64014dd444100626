package dev.fieldwise.server.access;

import dev.fieldwise.handler.UserInfo;

/** Decides on each request, reads and watches too, before the server's roles do. It is asked from many threads. */
@FunctionalInterface
public interface Authorizer {
    /** The answer to one request. */
    enum Decision {
        /** It goes ahead, and admission may still refuse it. */
        ALLOW,
        /** It gets 403, even from the kubeconfig's own user. */
        DENY,
        /** The server's roles decide. Unless you bind others, they let a user read only discovery, OpenAPI and health. */
        NO_OPINION
    }

    /** A watch is decided on once, when it opens. */
    Decision authorize(UserInfo user, Attributes wanted);
}
