package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for what both classes and claims say of devices: selectors, and configuration for a driver. */
final class DeviceSettings {
    private static final int MOST_BYTES = 10 * 1024;

    private DeviceSettings() {}

    /** A stored expression may use what only a newer server has, so it passes. */
    static void validateSelectors(Field selectors) {
        for (Field selector : selectors.maxItems(32).items()) {
            selector.union("cel").atLeastOne(selector.get("cel"));
            Field expression = selector.at("cel.expression").maxLength(MOST_BYTES);
            expression.must(!expression.text().isBlank(), "may not be blank");
            if (expression.isSet() && !expression.isKept()) {
                boolean isConsumable = selector.isOn(FeatureGate.DRA_CONSUMABLE_CAPACITY);
                Expressions.checker(expression)
                        .ifPresent(checker -> Expressions.mustCompile(
                                expression, text -> checker.checkDeviceSelector(text, isConsumable)));
            }
        }
    }

    static void validateConfiguration(Field configuration) {
        configuration.union("opaque").atLeastOne(configuration.get("opaque"));
        configuration.get("opaque").ifSet(opaque -> {
            DriverNames.validate(opaque.get("driver"));
            opaque.get("parameters").mustBeSet().ifSet(DeviceSettings::validateDriverData);
        });
    }

    /** Any map that is not too large. */
    static void validateDriverData(Field data) {
        data.withText(CompactJson.READABLE.print(data.json()))
                .maxLength(MOST_BYTES)
                .must(data.json().isObject(), "must be a map");
    }
}
