package dev.fieldwise.handler.internal.kinds.resource;

import dev.fieldwise.handler.internal.kinds.common.ResourceNames;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Format;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Column;
import java.util.List;

/** What Kubernetes does to a DeviceClass. */
public final class DeviceClasses implements Strategy {
    private static final Format EXTENDED_RESOURCE = new Format(
            "a resource with a domain other than kubernetes.io, such as example.com/gpu", ResourceNames::isExtended);

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.RETURNED_BY_DELETE).columns(DeviceClasses::columns);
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

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.AGE);
    }
}
