package dev.fieldwise.kinds.internal.flowcontrol;

import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.rules.Field;

/** What both kinds of this group have in common. */
final class FlowControl {
    static final Traits TRAITS = Traits.of(Trait.GENERATIONS).withMetadataFixedThroughStatus();

    /** The names of the two objects of each kind that every cluster has. */
    static final String EXEMPT = "exempt";

    static final String CATCH_ALL = "catch-all";

    private FlowControl() {}

    static void requireMandatorySpec(Field spec, boolean isAsBuiltIn) {
        spec.must(isAsBuiltIn, "must be the spec that Kubernetes gives the mandatory object of this name");
    }

    static void validateConditions(Field conditions) {
        conditions.uniqueBy(condition -> condition.get("type"));
        conditions.items().forEach(condition -> condition.get("type").required());
    }
}
