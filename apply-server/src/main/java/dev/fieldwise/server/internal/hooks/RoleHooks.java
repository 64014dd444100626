package dev.fieldwise.server.internal.hooks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a user from handing out, by a role or a binding, what that user lacks. */
record RoleHooks(Authorization authorization) implements StorageHooks {
    private static final List<Attributes> EVERYTHING =
            List.of(new Attributes.Resource("*", "*", "*", "", "", ""), new Attributes.NonResource("*", "*"));
    private static final int MOST_NAMED = 10;

    @Override
    public <T> T aroundWrite(PendingWrite write, Supplier<T> store) {
        UserInfo user = write.order().user();
        ObjectNode old = write.old();
        if (!Users.isInternal(user) && (old == null || !grantOf(old).equals(grantOf(write.object())))) {
            requireNoEscalation(write, user);
        }
        return store.get();
    }

    private void requireNoEscalation(PendingWrite write, UserInfo user) {
        Address at = write.at();
        JsonNode reference = write.object().path("roleRef");
        String role = Members.text(reference, "kind").toLowerCase(Locale.ROOT) + "s";
        String group = at.resource().kind().group();
        Attributes licence = reference.isMissingNode()
                ? new Attributes.Resource(
                        "escalate",
                        group,
                        at.resource().kind().plural(),
                        "",
                        at.namespace(),
                        write.order().verb() == Verb.CREATE ? "" : at.name())
                : new Attributes.Resource("bind", group, role, "", at.namespace(), Members.text(reference, "name"));
        // Whoever aggregates can gather any rule.
        Optional<List<Attributes>> granted = aggregates(write.object()) || aggregates(write.old())
                ? Optional.of(EVERYTHING)
                : authorization.roles().grantedBy(write.object());
        List<Roles.Bound> held = authorization.roles().of(user, at.namespace()).toList();
        List<Attributes> lacking = granted.orElse(List.of()).stream()
                .filter(grant -> held.stream().noneMatch(bound -> bound.allows(grant)))
                .toList();
        if ((granted.isEmpty() || !lacking.isEmpty())
                && authorization.reasonFor(user, licence).isPresent()) {
            authorization.observer().needed(user, licence, true);
            return;
        }
        if (granted.isEmpty()) {
            throw new ApiException(404, role + "." + group + " \"" + Members.text(reference, "name") + "\" not found")
                    .about(group, role, Members.text(reference, "name"));
        }
        granted.get().forEach(grant -> authorization.observer().needed(user, grant, !lacking.contains(grant)));
        if (!lacking.isEmpty()) {
            throw at.failure(
                    403,
                    "is forbidden: user \"" + user.username()
                            + "\" is attempting to grant RBAC permissions not currently held: "
                            + lacking.stream()
                                    .limit(MOST_NAMED)
                                    .map(String::valueOf)
                                    .collect(joining("; ", "", lacking.size() > MOST_NAMED ? "; and more" : "")));
        }
    }

    private static boolean aggregates(@Nullable JsonNode role) {
        return role != null && !role.at("/aggregationRule/clusterRoleSelectors").isEmpty();
    }

    /** Anybody who may write it may do what a garbage collector does. */
    private static JsonNode grantOf(JsonNode object) {
        return JsonValues.withoutMetadata(object, "ownerReferences", "finalizers", "managedFields", "resourceVersion");
    }
}
