package dev.fieldwise.kinds.internal.apiextensions;

import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Holds the estimated costs of one schema's expressions to the server's limits. */
final class RuleCosts {
    private static final long PER_EXPRESSION = 10_000_000;
    private static final long PER_SCHEMA = 100_000_000;

    /** The server blames a total on so many expressions, of those that take a hundredth of the limit. */
    private static final int MOST_BLAMED = 4;

    private record Costed(Field expression, Estimate cost) {}

    private final List<Costed> expressions = new ArrayList<>();

    void add(Field expression, Estimate cost) {
        expressions.add(new Costed(expression, cost));
    }

    void validateEach() {
        for (Costed each : expressions) {
            if (each.cost.most() > PER_EXPRESSION) {
                each.expression.report(
                        Reason.FORBIDDEN,
                        "its estimated cost is " + over(each.cost, PER_EXPRESSION) + advice(each.cost));
            }
        }
    }

    void validateTotal(Field root) {
        Estimate total = expressions.stream().map(Costed::cost).reduce(Estimate.ZERO, Estimate::plus);
        if (total.most() <= PER_SCHEMA) {
            return;
        }
        expressions.stream()
                .filter(each -> each.cost.most() >= PER_SCHEMA / 100.0)
                .sorted(Comparator.comparingDouble(each -> -each.cost.most()))
                .limit(MOST_BLAMED)
                // One that is over its own limit has been named.
                .filter(each -> each.expression.isValid())
                .forEach(each -> each.expression.report(
                        Reason.FORBIDDEN,
                        "its estimated cost of " + inWords(each.cost.most())
                                + " is among the highest in a schema that costs too much" + advice(each.cost)));
        root.report(Reason.FORBIDDEN, "the estimated cost of all its rules and messages is " + over(total, PER_SCHEMA));
    }

    private static String over(Estimate cost, long limit) {
        return inWords(cost.most()) + ", over the limit of " + inWords((double) limit);
    }

    private static String inWords(double cost) {
        return cost > 1e15 ? "more than 10^15" : String.format(Locale.ROOT, "%,.0f", cost);
    }

    private static String advice(Estimate cost) {
        return cost.unbounded().isEmpty()
                ? "; simplify it, or lower the maxItems, maxProperties or maxLength of what it reads or lies in"
                : ": " + String.join("; ", cost.unbounded());
    }
}
