package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.model.internal.formats.Alphabet;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.stream.Stream;

/** The rules that the kinds which keep pods running have in common. */
public final class Replicas {
    private static final Alphabet DIGITS = Alphabet.of("0-9");

    private Replicas() {}

    /** A selector that the template must match. */
    public static void validateSelector(Field spec) {
        validateSelector(spec, spec.get("selector"));
    }

    /** The same, where the server has another cause for a selector that is missing. */
    public static void validateSelector(Field spec, Field asMissing) {
        Field selector = spec.get("selector");
        if (!selector.isSet()) {
            asMissing.mustBeSet();
        } else if (LabelSelectors.isEmpty(selector)) {
            selector.invalid("must select by at least one label");
        } else if (!LabelSelectors.isValid(selector)) {
            LabelSelectors.validate(selector);
        } else {
            mustSelect(selector, spec.at("template.metadata.labels"));
        }
    }

    /** The server looks at the template of a Deployment or ReplicaSet only once it can read the selector. */
    public static void validateTemplate(Field spec) {
        if (LabelSelectors.isValid(spec.get("selector"))) {
            PodSpecs.validateTemplate(spec.get("template"));
            PodSpecs.validateLongRunning(spec.get("template"));
        }
    }

    public static void mustSelect(Field selector, Field labels) {
        if (!LabelSelectors.selects(selector, labels)) {
            labels.invalid("must match the selector", selector, labels);
        }
    }

    /** A number of pods, or a percentage of them. */
    public static Field validateShare(Field share) {
        return share.isText()
                ? share.must(isPercentage(share.text()), "must be a number, or a percentage such as 25%")
                : share.atLeast(0);
    }

    /** The same, of at most all of them. */
    public static Field validatePart(Field share) {
        return validateShare(share).must(!share.isText() || magnitude(share) <= 100, "must be at most 100%");
    }

    /** The number, or the number of the percentage. Any other text counts as 0. */
    public static double magnitude(Field share) {
        if (!share.isText()) {
            return (double) share.number();
        }
        String text = share.text();
        if (isPercentage(text)) {
            return Double.parseDouble(text.substring(0, text.length() - 1));
        }
        return text.matches("[-+]?\\d+") ? Double.parseDouble(text) : 0;
    }

    private static boolean isPercentage(String text) {
        return text.endsWith("%") && DIGITS.spells(text, 0, text.length() - 1);
    }

    /** None of a status's counts may be negative. */
    public static void validateCounts(Field status, String... counts) {
        Stream.of(counts).forEach(count -> status.get(count).atLeast(0));
    }

    /** Each of the parts counts some of the pods that the whole does. */
    public static void validateWithin(Field status, String whole, String... parts) {
        for (String name : parts) {
            Field part = status.get(name).orZero();
            part.must(part.number() <= status.get(whole).number(), "must be at most " + whole);
        }
    }

    /** The status of a ReplicaSet or a ReplicationController. */
    public static void validateSetStatus(Field status) {
        validateCounts(
                status, "replicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas", "observedGeneration");
        validateWithin(status, "replicas", "fullyLabeledReplicas", "readyReplicas", "availableReplicas");
        validateWithin(status, "readyReplicas", "availableReplicas");
    }

    /** The count of hash collisions only ever grows. */
    public static void validateCollisions(Field count) {
        count.atLeast(0);
        if (count.isValid()
                && count.old().isSet()
                && (!count.isSet() || count.number() < count.old().number())) {
            count.invalid("may not be lowered");
        }
    }
}
