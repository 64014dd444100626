package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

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
