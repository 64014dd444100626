package dev.fieldwise.kinds.internal.storage;

import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a VolumeAttributesClass. */
public final class VolumeAttributesClasses implements Strategy {
    /** Before, stock admission added no finalizer. */
    private static final Feature IS_PROTECTED = Feature.since(33);

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE)
                .columns(() -> List.of(Column.NAME, Column.text("DriverName", "driverName"), Column.AGE));
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        if (write.isCreation() && object.isOn(IS_PROTECTED)) {
            Members.include(write.metadata(), "finalizers", "kubernetes.io/vac-protection");
        }
    }

    @Override
    public void validate(Field attributesClass) {
        attributesClass.get("driverName").required().matches(DriverNames.QUALIFIED);
        StorageClasses.validateParameters(attributesClass.get("parameters").required());
    }

    @Override
    public void validateUpdate(Field attributesClass) {
        attributesClass.get("driverName").as(Reason.FORBIDDEN).immutable();
        attributesClass.get("parameters").as(Reason.FORBIDDEN).immutable();
    }
}
