package dev.fieldwise.server.internal.auth;

import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.access.Authorizer;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.Optional;

/** Decides what a user may do, for requests and reviews alike. */
public record Authorization(Authorizer first, Roles roles, Observer observer) {
    /** Is told what requests need. A review needs nothing. */
    public interface Observer {
        Observer NONE = (user, wanted, isAllowed) -> {};

        void needed(UserInfo user, Attributes wanted, boolean isAllowed);
    }

    /** Why it is allowed, if it is. */
    public Optional<String> reasonFor(UserInfo user, Attributes wanted) {
        return switch (first.authorize(user, wanted)) {
            case ALLOW -> Optional.of("");
            case DENY -> Optional.empty();
            case NO_OPINION ->
                user.groups().contains(Users.MASTERS)
                        ? Optional.of("")
                        : roles.allowing(user, wanted).map(bound -> "RBAC: allowed by " + bound);
        };
    }

    /** Throws an {@link ApiException} for what it does not allow. */
    public void require(UserInfo user, Attributes wanted) {
        boolean isAllowed = reasonFor(user, wanted).isPresent();
        observer.needed(user, wanted, isAllowed);
        if (isAllowed) {
            return;
        }
        String why = "User \"" + user.username() + "\" cannot " + wanted
                + missingRoles(user, Roles.namespaceOf(wanted))
                        .map(text -> ": " + text)
                        .orElse("");
        if (wanted instanceof Attributes.Resource on) {
            String subject = on.resource()
                    + (on.group().isEmpty() ? "" : "." + on.group())
                    + (on.name().isEmpty() ? "" : " \"" + on.name() + "\"");
            throw new ApiException(403, subject + " is forbidden: " + why).about(on.group(), on.resource(), on.name());
        }
        throw new ApiException(403, "forbidden: " + why);
    }

    /** Names the roles that the user is bound to, and that do not exist. */
    public Optional<String> missingRoles(UserInfo user, String namespace) {
        return roles.of(user, namespace)
                .filter(bound -> bound.rules().isEmpty())
                .map(Roles.Bound::role)
                .distinct()
                .reduce((one, other) -> one + ", " + other)
                .map(names -> "RBAC: not found: " + names);
    }
}
