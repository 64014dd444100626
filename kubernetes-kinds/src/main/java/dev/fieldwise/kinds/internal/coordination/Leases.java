package dev.fieldwise.kinds.internal.coordination;

import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a Lease. */
public final class Leases implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.CREATED_BY_PUT, Trait.BARE_FINALIZERS)
                .columns(() -> List.of(Column.NAME, Column.text("Holder", "spec.holderIdentity"), Column.AGE));
    }

    @Override
    public void dropDisabledFields(DisabledFields lease) {
        lease.drop(FeatureGate.COORDINATED_LEADER_ELECTION, "spec.preferredHolder", "spec.strategy");
    }

    @Override
    public void validate(Field lease) {
        Field spec = lease.get("spec");
        spec.get("leaseDurationSeconds").positive();
        spec.get("leaseTransitions").atLeast(0);
        Field strategy = spec.get("strategy").causeAt("spec.strategy.strategy");
        if (strategy.text().contains("/")) {
            strategy.matches(Names.QUALIFIED_NAME);
        } else {
            strategy.oneOf("OldestEmulationVersion");
        }
        if (strategy.isEmpty() && !spec.get("preferredHolder").isEmpty()) {
            spec.get("preferredHolder").forbidden("without a strategy");
        }
    }
}
