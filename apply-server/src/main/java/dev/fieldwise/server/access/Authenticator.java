package dev.fieldwise.server.access;

import dev.fieldwise.handler.UserInfo;
import java.util.Optional;

/** Says whose a bearer token is. It is asked on every request whose token is not one of the server's own, from many threads. */
@FunctionalInterface
public interface Authenticator {
    /** The user, who is also put into {@code system:authenticated}. Empty answers the request with 401. */
    Optional<UserInfo> authenticate(String token);
}
