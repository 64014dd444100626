package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The defaults and rules for those whom a binding grants its role. */
final class Subjects {
    private Subjects() {}

    static void fillDefaults(Draft subject) {
        if (subject.is("kind", "User", "Group")) {
            subject.fill("apiGroup", RoleRefs.RBAC_GROUP);
        }
    }

    static void validate(Field subject) {
        Field name = subject.get("name").required();
        Field kind = subject.get("kind").orZero().oneOf("ServiceAccount", "User", "Group");
        if (kind.is("ServiceAccount")) {
            name.matches(Names.DNS_SUBDOMAIN);
            subject.get("apiGroup").as(Reason.NOT_SUPPORTED).forbidden("for a ServiceAccount");
        } else if (kind.is("User", "Group")) {
            subject.get("apiGroup").oneOf(RoleRefs.RBAC_GROUP);
        }
    }
}
