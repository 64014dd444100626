package dev.fieldwise.handler.internal.kinds.coordination;

import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a Lease. */
public final class Leases implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.BARE_FINALIZERS);
    }

    @Override
    public void dropDisabledFields(DisabledFields lease) {
        lease.drop(FeatureGate.COORDINATED_LEADER_ELECTION, "spec.preferredHolder", "spec.strategy");
    }
}
