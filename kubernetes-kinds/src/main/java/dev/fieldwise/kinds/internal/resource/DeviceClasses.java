package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a DeviceClass. */
public final class DeviceClasses implements Strategy {
    private static final Format EXTENDED_RESOURCE = new Format(
            "a resource with a domain other than kubernetes.io, such as example.com/gpu", ResourceNames::isExtended);

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE).columns(() -> List.of(Column.NAME, Column.AGE));
    }

    @Override
    public void dropDisabledFields(DisabledFields deviceClass) {
        deviceClass.drop(FeatureGate.DRA_EXTENDED_RESOURCE, "spec.extendedResourceName");
    }

    @Override
    public void validate(Field deviceClass) {
        Field spec = deviceClass.get("spec");
        DeviceSettings.validateSelectors(spec.get("selectors"));
        spec.get("config").maxItems(32).items().forEach(DeviceSettings::validateConfiguration);
        spec.get("extendedResourceName").matches(EXTENDED_RESOURCE);
    }
}
