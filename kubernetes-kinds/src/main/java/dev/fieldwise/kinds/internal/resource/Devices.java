package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for one device of a ResourceSlice. */
final class Devices {
    /** The fields of an attribute that has several values. */
    static final List<String> LISTS = List.of("bools", "ints", "strings", "versions");

    /** Before, a device could have 4. */
    private static final Feature MORE_TAINTS = Feature.since(35);

    private static final int MOST_VALUES = 48;
    private static final int MOST_PROPERTIES = 32;
    private static final int LONGEST_VALUE = 64;
    private static final String NUMBER = "(?:0|[1-9]\\d*)";
    private static final String PRERELEASE = "(?:" + NUMBER + "|\\d*[-A-Za-z][-A-Za-z0-9]*)";
    private static final String BUILD = "[-A-Za-z0-9]+";

    private static final Format VERSION = Format.pattern(
            LONGEST_VALUE,
            "a semantic version, such as 1.2.3",
            NUMBER + "(?:\\." + NUMBER + "){2}(?:-" + dotted(PRERELEASE) + ")?(?:\\+" + dotted(BUILD) + ")?");

    private Devices() {}

    static void validate(Field item) {
        item.get("name").matches(Names.DNS_LABEL);
        Field device = BetaVersions.details(item);
        if (!item.isOn(BetaVersions.HAS_SECOND_BETA)) {
            device.mustBeSet();
        }
        Field attributes = device.get("attributes");
        Field capacities = device.get("capacity");
        device.must(
                attributes.size() + capacities.size() <= MOST_PROPERTIES,
                "must have at most " + MOST_PROPERTIES + " attributes and capacities in all");
        device.must(
                attributes.members().stream().mapToInt(Devices::countValues).sum() <= MOST_VALUES,
                "must have at most " + MOST_VALUES + " values in all its attributes");
        attributes.members().forEach(Devices::validateAttribute);
        for (Field capacity : capacities.members()) {
            DeviceSettings.validateQualified(capacity.key());
            if (device.get("allowMultipleAllocations").isTrue()) {
                RequestPolicies.validate(capacity);
            } else {
                capacity.get("requestPolicy").forbidden("unless allowMultipleAllocations is true");
            }
        }
        for (Field taint :
                device.get("taints").maxItems(item.isOn(MORE_TAINTS) ? 16 : 4).items()) {
            taint.get("key").matches(Names.QUALIFIED_NAME);
            taint.get("value").matches(Names.LABEL_VALUE);
            taint.get("effect").required().supported();
        }
        validateBindingConditions(device);
    }

    /** The result of an allocation has these too. */
    static void validateBindingConditions(Field device) {
        Field successes = device.get("bindingConditions");
        Field failures = device.get("bindingFailureConditions");
        for (Field conditions : List.of(successes, failures)) {
            conditions.maxItems(4).unique().items().forEach(condition -> condition.matches(Names.QUALIFIED_NAME));
        }
        if (successes.isSet() != failures.isSet()) {
            (successes.isSet() ? failures : successes)
                    .invalid("bindingConditions and bindingFailureConditions need each other");
        }
        Set<String> taken = new HashSet<>(successes.texts());
        failures.items()
                .forEach(failure ->
                        failure.must(!taken.contains(failure.text()), "may not be among the bindingConditions too"));
    }

    private static void validateAttribute(Field attribute) {
        DeviceSettings.validateQualified(attribute.key());
        attribute.union("bool", "int", "string", "version").atLeastOne().atMostOne(attribute.as(Reason.INVALID));
        attribute.get("string").maxLength(LONGEST_VALUE);
        attribute.get("version").maxLength(LONGEST_VALUE).matches(VERSION);
    }

    private static int countValues(Field attribute) {
        return Math.max(
                1,
                LISTS.stream()
                        .mapToInt(list -> attribute.json().path(list).size())
                        .sum());
    }

    private static String dotted(String part) {
        return part + "(?:\\." + part + ")*";
    }
}
