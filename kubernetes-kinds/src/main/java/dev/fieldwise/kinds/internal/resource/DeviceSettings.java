package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.stream.Stream;

/** The rules that the kinds of this group share: for selectors, a driver's configuration, and names. */
final class DeviceSettings {
    private static final int MOST_BYTES = 10 * 1024;

    private static final Format POOL = new Format(
            "lower-case DNS names, separated by '/'",
            name -> Stream.of(name.split("/", -1)).allMatch(Names.DNS_SUBDOMAIN::allows));

    private static final Format IDENTIFIER = Format.pattern(
            32, "letters, digits and '_', with no digit first, after any domain and '/'", "[A-Za-z_]\\w*");

    private DeviceSettings() {}

    /** A stored expression may use what only a newer server has, so it passes. */
    static void validateSelectors(Field selectors) {
        for (Field selector : selectors.maxItems(32).items()) {
            selector.union("cel").atLeastOne(selector.get("cel"));
            Field expression = selector.at("cel.expression").maxLength(MOST_BYTES);
            expression.must(!expression.text().isBlank(), "may not be blank");
            if (expression.isSet() && !expression.isKept()) {
                Expressions.checker(expression)
                        .ifPresent(
                                checker -> Expressions.mustCompile(expression, text -> compile(expression, checker)));
            }
        }
    }

    private static void compile(Field expression, ExpressionChecker checker) throws CompileException {
        Estimate cost = checker.checkDeviceSelector(
                expression.text(),
                expression.features(),
                expression.isOn(FeatureGate.DRA_CONSUMABLE_CAPACITY),
                Expressions.librariesOfDevices(expression));
        expression
                .as(Reason.FORBIDDEN)
                .must(
                        cost.most() <= Budget.PER_EXPRESSION,
                        "could cost more than " + Budget.PER_EXPRESSION + " units; nest fewer loops");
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

    static void validatePool(Field name) {
        name.required().maxLength(253).matches(POOL);
    }

    /** The name of an attribute or a capacity. The server lets any name with several slashes pass. */
    static void validateQualified(Field name) {
        String[] parts = name.text().split("/", -1);
        if (parts.length == 2) {
            DriverNames.validate(name.withText(parts[0]));
        }
        if (parts.length <= 2) {
            name.withText(parts[parts.length - 1]).required().maxLength(32).matches(IDENTIFIER);
        }
    }

    static void validateFullyQualified(Field name) {
        validateQualified(name);
        name.must(name.isEmpty() || name.text().contains("/"), "must have a domain, as in example.com/model");
    }
}
