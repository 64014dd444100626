package dev.fieldwise.kinds.internal.rbac;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;

/** What Kubernetes does to a ClusterRole. */
public final class ClusterRoles implements Strategy {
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
        role.get("rules").items().forEach(PolicyRules::validate);
        role.get("aggregationRule").ifSet(rule -> validateSelectors(rule.get("clusterRoleSelectors")));
    }

    /** A role that was stored with a bad selector may go on having one. */
    private static void validateSelectors(Field selectors) {
        selectors.required().items().forEach(LabelSelectors::validate);
    }
}
