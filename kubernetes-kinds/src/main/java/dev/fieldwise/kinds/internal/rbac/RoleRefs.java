package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for the role that a binding grants. */
final class RoleRefs {
    static final String RBAC_GROUP = "rbac.authorization.k8s.io";

    private RoleRefs() {}

    static void validate(Field role, String... kinds) {
        role.get("apiGroup").oneOf(RBAC_GROUP);
        role.get("kind").orZero().oneOf(kinds);
        role.get("name").required().matches(Names.PATH_SEGMENT);
    }
}
