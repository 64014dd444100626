package dev.fieldwise.handler.internal.kinds.rbac;

import dev.fieldwise.handler.internal.rules.Field;

/** What Kubernetes does to a RoleBinding. */
public final class RoleBindings extends AnyRoleBindings {
    @Override
    public void validate(Field binding) {
        RoleRefs.validate(binding.get("roleRef"), "Role", "ClusterRole");
        binding.get("subjects").items().forEach(Subjects::validate);
    }
}
