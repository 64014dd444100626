package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.pod.Containers;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Set;
import java.util.stream.Collectors;

/** The validation of the rules by which a Job fails or succeeds early. */
final class JobPolicies {
    private static final int MOST_RULES = 20;

    private JobPolicies() {}

    static void validateFailure(Field policy, Field spec) {
        Set<String> containers = Containers.of(spec.at("template.spec")).stream()
                .map(container -> container.get("name").text())
                .collect(Collectors.toSet());
        for (Field rule : policy.get("rules").maxItems(MOST_RULES).items()) {
            Field action = rule.get("action").required().supported();
            action.must(
                    !action.is("FailIndex") || spec.get("backoffLimitPerIndex").isSet(),
                    "may be FailIndex only with a backoffLimitPerIndex");
            rule.get("onExitCodes").ifSet(codes -> validateExitCodes(codes, containers));
            Field conditions = rule.get("onPodConditions").maxItems(MOST_RULES);
            for (Field condition : conditions.items()) {
                condition.get("type").matches(Names.QUALIFIED_NAME);
                condition.get("status").required().oneOf("True", "False", "Unknown");
            }
            if (rule.get("onExitCodes").isSet() == !conditions.isEmpty()) {
                rule.invalid("exactly one of onExitCodes and onPodConditions is required");
            }
        }
    }

    private static void validateExitCodes(Field codes, Set<String> containers) {
        Field operator = codes.get("operator").required().supported();
        Field container = codes.get("containerName");
        container.must(containers.contains(container.text()), "the pod has no container of this name");
        Field values = codes.get("values");
        values.as(Reason.INVALID).required();
        values.maxItems(255).unique();
        long last = Long.MIN_VALUE;
        for (Field value : values.items()) {
            value.must(value.number() != 0 || !operator.is("In"), "may not be 0 with the operator In");
            values.must(value.number() >= last, "must be in ascending order");
            last = value.number();
        }
    }

    static void validateSuccess(Field policy, Field completions) {
        for (Field rule : policy.get("rules").required().maxItems(MOST_RULES).items()) {
            rule.union("succeededIndexes", "succeededCount").atLeastOne();
            Field indexes = rule.get("succeededIndexes").maxLength(64 * 1024);
            Field count = rule.get("succeededCount").atLeast(0);
            if (!completions.isSet()) {
                continue;
            }
            count.must(count.number() <= completions.number(), "must be at most the completions");
            Indexes.read(indexes, completions)
                    .ifPresent(listed -> count.must(
                            count.number() <= listed.count(), "must be at most the number of succeededIndexes"));
        }
    }
}
