package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.model.internal.rules.Field;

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
