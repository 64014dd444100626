package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** What Kubernetes does to a Role. */
public final class Roles implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.PATH_SEGMENT);
    }

    @Override
    public void validate(Field role) {
        role.get("rules").items().forEach(PolicyRules::validateNamespaced);
    }
}
