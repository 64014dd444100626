package dev.fieldwise.handler.internal.kinds.storage;

import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.kinds.volume.DriverNames;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Column;
import java.util.List;

/** What Kubernetes does to a VolumeAttributesClass. */
public final class VolumeAttributesClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(VolumeAttributesClasses::columns);
    }

    @Override
    public void prepare(Revision revision, Field object) {
        if (revision.isCreation()) {
            Members.include(revision.metadata(), "finalizers", "kubernetes.io/vac-protection");
        }
    }

    @Override
    public void validate(Field attributesClass) {
        attributesClass.get("driverName").required().matches(DriverNames.QUALIFIED);
        Parameters.validate(attributesClass.get("parameters").required());
    }

    @Override
    public void validateUpdate(Field attributesClass) {
        attributesClass.get("driverName").as(Reason.FORBIDDEN).immutable();
        attributesClass.get("parameters").as(Reason.FORBIDDEN).immutable();
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.text("DriverName", "driverName"), Column.AGE);
    }
}
