package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a RoleBinding. */
public final class RoleBindings extends AnyRoleBindings {
    @Override
    public void validate(Field binding) {
        RoleRefs.validate(binding.get("roleRef"), "Role", "ClusterRole");
        binding.get("subjects").items().forEach(Subjects::validate);
    }
}
