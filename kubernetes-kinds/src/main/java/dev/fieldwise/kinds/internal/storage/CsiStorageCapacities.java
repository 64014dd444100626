package dev.fieldwise.kinds.internal.storage;

import dev.fieldwise.kinds.internal.common.NodeLabelWarnings;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;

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

    @Override
    public void warn(Field capacity) {
        NodeLabelWarnings.warnOfLabels(capacity.at("nodeTopology.matchLabels"));
        NodeLabelWarnings.warnOfExpressions(capacity.at("nodeTopology.matchExpressions"));
    }
}
