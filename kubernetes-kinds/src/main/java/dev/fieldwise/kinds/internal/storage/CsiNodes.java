package dev.fieldwise.kinds.internal.storage;

import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a CSINode. */
public final class CsiNodes implements Strategy {
    /** Before, the cause of a changed driver was the name of its type. */
    private static final Feature NAMES_DRIVERS = Feature.since(33);

    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.RETURNED_BY_DELETE)
                .columns(() -> List.of(Column.NAME, Column.size("Drivers", "spec.drivers"), Column.AGE));
    }

    @Override
    public void dropDisabledFields(DisabledFields node) {
        node.drop(FeatureGate.CSI_VOLUME_HEALTH, "status.storageHealth");
    }

    @Override
    public void validate(Field node) {
        Field drivers = node.at("spec.drivers").uniqueBy(driver -> driver.get("name"));
        for (Field driver : drivers.items()) {
            DriverNames.validate(driver.get("name"));
            driver.get("nodeID").required().as(Reason.INVALID).maxLength(256);
            driver.at("allocatable.count").atLeast(0);
            Field keys = driver.get("topologyKeys");
            keys.uniqueBy(key -> key.causeAt(driver));
            keys.items().forEach(key -> key.causeAt(driver).required().matches(Names.QUALIFIED_NAME));
        }
    }

    /** Drivers may come and go, but not change. */
    @Override
    public void validateUpdate(Field node) {
        Field drivers = node.at("spec.drivers");
        Field cause = node.isOn(NAMES_DRIVERS) ? drivers : drivers.causeAt("CSINodeDriver");
        boolean isCountMutable = node.isOn(FeatureGate.MUTABLE_CSI_NODE_ALLOCATABLE_COUNT);
        for (Field driver : drivers.items()) {
            if (driver.old().isSet()) {
                (isCountMutable ? driver.changedExcept("allocatable") : driver.changedExcept())
                        .forEach(field -> field.causeAt(cause)
                                .reportChange("field is immutable; to change it, remove the driver and add it again"));
            }
        }
    }
}
