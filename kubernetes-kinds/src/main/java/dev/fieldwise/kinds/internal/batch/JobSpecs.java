package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.pod.Containers;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The validation of a JobSpec, in a Job or in a CronJob's template. */
final class JobSpecs {
    private static final int MOST_INDEXES = 100_000;
    private static final int MOST_WITH_MANY_COMPLETIONS = 10_000;
    private static final int MOST_RULES = 20;

    private JobSpecs() {}

    static boolean isIndexed(Field spec) {
        return spec.get("completionMode").is("Indexed");
    }

    static void validate(Field spec) {
        for (String count : List.of(
                "parallelism",
                "completions",
                "activeDeadlineSeconds",
                "backoffLimit",
                "ttlSecondsAfterFinished",
                "backoffLimitPerIndex",
                "maxFailedIndexes")) {
            spec.get(count).atLeast(0);
        }
        spec.get("managedBy")
                .ifSet(Field::required)
                .matches(Names.DOMAIN_PREFIXED_PATH)
                .maxLength(63);
        Field mode = spec.get("completionMode").supported();
        if (spec.get("maxFailedIndexes").isSet()) {
            spec.get("backoffLimitPerIndex").mustBeSet();
        }
        if (isIndexed(spec)) {
            validateIndexed(spec);
        } else if (mode.is("", "NonIndexed")) {
            for (String field : List.of("backoffLimitPerIndex", "maxFailedIndexes", "successPolicy")) {
                spec.get(field).as(Reason.INVALID).forbidden("unless the completionMode is Indexed");
            }
        }
        Field failurePolicy = spec.get("podFailurePolicy").ifSet(policy -> validateFailurePolicy(policy, spec));
        if (failurePolicy.isSet()) {
            spec.get("podReplacementPolicy").oneOf("Failed");
        } else {
            spec.get("podReplacementPolicy").supported();
        }
        PodSpecs.validateTemplate(spec.get("template"));
        validateRestartPolicy(spec.at("template.spec.restartPolicy"), failurePolicy);
    }

    private static void validateIndexed(Field spec) {
        Field completions = spec.get("completions").mustBeSet();
        Field parallelism = spec.get("parallelism").atMost(MOST_INDEXES);
        Field mayFail = spec.get("maxFailedIndexes").atMost(MOST_INDEXES);
        mayFail.must(
                !completions.isSet() || mayFail.number() <= completions.number(), "must be at most the completions");
        if (completions.number() > MOST_INDEXES
                && spec.get("backoffLimitPerIndex").isSet()) {
            mayFail.mustBeSet().atMost(MOST_WITH_MANY_COMPLETIONS);
            parallelism.atMost(MOST_WITH_MANY_COMPLETIONS);
        }
        spec.get("successPolicy").ifSet(policy -> validateSuccessPolicy(policy, completions));
    }

    /** The default, Always, is no policy for a Job, and the server calls it missing. */
    private static void validateRestartPolicy(Field policy, Field failurePolicy) {
        (policy.is("Always") ? policy.as(Reason.REQUIRED) : policy)
                .oneOf("OnFailure", "Never")
                .must(policy.is("Never") || !failurePolicy.isSet(), "must be Never when there is a podFailurePolicy");
    }

    private static void validateFailurePolicy(Field policy, Field spec) {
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

    private static void validateSuccessPolicy(Field policy, Field completions) {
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
