package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.LabelSelectors;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a CSIStorageCapacity. */
public final class CsiStorageCapacities implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION);
    }

    @Override
    public void validate(Field capacity) {
        LabelSelectors.validate(capacity.get("nodeTopology"));
        capacity.get("storageClassName").as(Reason.INVALID).required().matches(Names.DNS_SUBDOMAIN);
        capacity.get("capacity").atLeast(0);
    }

    @Override
    public void validateUpdate(Field capacity) {
        capacity.get("nodeTopology").immutable();
        capacity.get("storageClassName").immutable();
    }
}
