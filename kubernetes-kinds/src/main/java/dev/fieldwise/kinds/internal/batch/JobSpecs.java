package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The validation of a JobSpec, in a Job or in a CronJob's template. */
final class JobSpecs {
    private static final int MOST_INDEXES = 100_000;
    private static final int MOST_WITH_MANY_COMPLETIONS = 10_000;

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
        spec.get("managedBy").matches(Names.DOMAIN_PREFIXED_PATH).maxLength(63);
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
        Field failurePolicy = spec.get("podFailurePolicy").ifSet(policy -> JobPolicies.validateFailure(policy, spec));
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
        spec.get("successPolicy").ifSet(policy -> JobPolicies.validateSuccess(policy, completions));
    }

    /** The default, Always, is no policy for a Job, and the server calls it missing. */
    private static void validateRestartPolicy(Field policy, Field failurePolicy) {
        (policy.is("Always") ? policy.as(Reason.REQUIRED) : policy)
                .oneOf("OnFailure", "Never")
                .must(policy.is("Never") || !failurePolicy.isSet(), "must be Never when there is a podFailurePolicy");
    }
}
