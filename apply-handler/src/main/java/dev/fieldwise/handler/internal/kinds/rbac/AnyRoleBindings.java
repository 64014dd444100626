package dev.fieldwise.handler.internal.kinds.rbac;

import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What RoleBindings and ClusterRoleBindings have in common. */
abstract class AnyRoleBindings implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT).columns(BindingColumns::all);
    }

    @Override
    public void fillDefaults(Draft binding) {
        binding.each("subjects").forEach(Subjects::fillDefaults);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.PATH_SEGMENT);
    }

    @Override
    public void validateUpdate(Field binding) {
        binding.get("roleRef").immutable();
    }
}
