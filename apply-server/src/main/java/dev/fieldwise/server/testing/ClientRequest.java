package dev.fieldwise.server.testing;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.access.Attributes;

/**
 * One request of a client that was authenticated. It holds no object.
 *
 * @param method such as {@code PATCH}
 * @param isDryRun whether its URL asks for one
 * @param status that of the answer, or 0 until there is one
 */
public record ClientRequest(UserInfo user, String method, Attributes attributes, boolean isDryRun, int status) {
    @Override
    public String toString() {
        return user.username() + ": " + attributes
                + (attributes instanceof Attributes.Resource on && !on.name().isEmpty() ? ", named " + on.name() : "")
                + (isDryRun ? ", as a dry run" : "") + (status == 0 ? "" : ": " + status);
    }
}
