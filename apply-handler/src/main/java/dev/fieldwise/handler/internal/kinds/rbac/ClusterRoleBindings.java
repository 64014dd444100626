package dev.fieldwise.handler.internal.kinds.rbac;

import dev.fieldwise.handler.internal.rules.Field;

/** What Kubernetes does to a ClusterRoleBinding. */
public final class ClusterRoleBindings extends AnyRoleBindings {
    @Override
    public void validate(Field binding) {
        RoleRefs.validate(binding.get("roleRef"), "ClusterRole");
        for (Field subject : binding.get("subjects").items()) {
            Subjects.validate(subject);
            if (subject.get("kind").is("ServiceAccount")) {
                subject.get("namespace").required();
            }
        }
    }
}
