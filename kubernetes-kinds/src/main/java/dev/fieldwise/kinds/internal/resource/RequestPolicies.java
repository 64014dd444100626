package dev.fieldwise.kinds.internal.resource;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/** The rules for the amounts in which a shared device's capacity may be asked for. */
final class RequestPolicies {
    /** Before, a range could have amounts that are negative or beyond 64 bits. */
    private static final Feature BOUNDS_RANGES = Feature.since(37);

    private RequestPolicies() {}

    static void validate(Field capacity) {
        Field policy = capacity.get("requestPolicy");
        if (policy.isOn(FeatureGate.DRA_FRACTIONAL_CAPACITY_RANGE) && hasFraction(policy)) {
            policy.remark(
                    Code.PARTLY_CHECKED,
                    "the rules for fractions in a requestPolicy are not known, so only its types are checked");
            return;
        }
        List<Field> chosen =
                policy.union("validValues", "validRange").atMostOne(policy).chosen();
        if (chosen.size() == 1 && policy.get("default").mustBeSet().isSet()) {
            BigDecimal total = capacity.get("value").amount();
            BigDecimal usual = policy.get("default").amount();
            policy.get("validValues").ifSet(values -> validateValues(values, usual, total));
            policy.get("validRange").ifSet(range -> validateRange(range, usual, total));
        }
    }

    private static void validateValues(Field values, BigDecimal usual, BigDecimal total) {
        List<Field> items = values.maxItems(10)
                .uniqueBy(value -> whole(value.amount()), value -> value)
                .items();
        Field previous = null;
        for (Field value : items) {
            value.must(value.amount().compareTo(total) <= 0, "must be at most the capacity")
                    .must(
                            previous == null || value.amount().compareTo(previous.amount()) >= 0,
                            "must be in ascending order");
            previous = value;
        }
        values.must(items.stream().anyMatch(value -> value.amount().compareTo(usual) == 0), "must include the default");
    }

    private static void validateRange(Field range, BigDecimal usual, BigDecimal total) {
        Field min = range.get("min").mustBeSet();
        if (!min.isSet() || (range.isOn(BOUNDS_RANGES) && !validateBounds(range))) {
            return;
        }
        min.must(min.amount().compareTo(total.min(usual)) <= 0, "must be at most the default and the capacity");
        Field max = range.get("max");
        max.must(max.amount().compareTo(usual.max(min.amount())) >= 0, "must be at least min and the default")
                .must(max.amount().compareTo(total) <= 0, "must be at most the capacity");
        range.get("step")
                .ifSet(step -> step.must(step.amount().signum() != 0, "may not be 0")
                        .must(
                                min.amount().add(step.amount()).compareTo(total) <= 0,
                                "must be at most the capacity less min")
                        .must(reaches(min, step, usual), "must lead from min to the default")
                        .must(!max.isSet() || reaches(min, step, max.amount()), "must lead from min to max"));
    }

    /** Returns whether all are within them. */
    private static boolean validateBounds(Field range) {
        boolean areValid = true;
        for (Field amount : range.members()) {
            areValid &= amount.between(0, Long.MAX_VALUE).isValid();
        }
        return areValid;
    }

    private static boolean hasFraction(Field part) {
        if (part.isText()) {
            return part.amount().stripTrailingZeros().scale() > 0;
        }
        return (part.json().isArray() ? part.items() : part.members()).stream().anyMatch(RequestPolicies::hasFraction);
    }

    private static boolean reaches(Field min, Field step, BigDecimal goal) {
        BigInteger stride = whole(step.amount());
        return stride.signum() != 0
                && whole(goal).subtract(whole(min.amount())).remainder(stride).signum() == 0;
    }

    /** The server rounds up before it looks for duplicates or counts steps. */
    private static BigInteger whole(BigDecimal amount) {
        return amount.setScale(0, RoundingMode.UP).toBigInteger();
    }
}
