package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.pod.Replicas;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The validation of a Job's status. Most rules hold only for a write that changes what they are about. */
final class JobStatuses {
    /** Before, a suspended Job of no completions needed a startTime to finish. */
    private static final Feature FINISHES_UNSTARTED = Feature.since(33);

    /** Before, the write that resumes a Job could not move its startTime. */
    private static final Feature RESTARTS_ON_RESUMING = Feature.since(34);

    static final String SUSPENDED = "Suspended";
    private static final String COMPLETE = "Complete";
    private static final String FAILED = "Failed";
    private static final String FAILURE_TARGET = "FailureTarget";
    private static final String CRITERIA_MET = "SuccessCriteriaMet";

    private final Field spec;
    private final Field status;
    private final Field conditions;

    private JobStatuses(Field job) {
        spec = job.get("spec");
        status = job.get("status");
        conditions = status.get("conditions");
    }

    static void validate(Field job) {
        JobStatuses rules = new JobStatuses(job);
        rules.validateCounts();
        rules.validateSuccessCriteria();
        // A controller other than Kubernetes' own is what made the rest necessary.
        if (job.isOn(FeatureGate.JOB_MANAGED_BY)) {
            rules.validateProgress();
            rules.validateConditions();
            rules.validateTimes();
            rules.validateIndexes();
        }
    }

    private void validateCounts() {
        Replicas.validateCounts(status, "active", "succeeded", "failed", "ready", "terminating");
        Field uncounted = status.get("uncountedTerminatedPods");
        Set<String> uids = new HashSet<>();
        for (String list : List.of("succeeded", "failed")) {
            for (Field uid : uncounted.get(list).items()) {
                uid.as(Reason.INVALID).required();
                uid.as(Reason.DUPLICATE).must(uid.isEmpty() || uids.add(uid.text()), "the pod is listed already");
            }
        }
    }

    private void validateProgress() {
        Field uncounted = status.get("uncountedTerminatedPods");
        Field active = status.get("active");
        Field ready = status.get("ready");
        if (ready.changed() || active.changed()) {
            ready.must(ready.number() <= active.number(), "must be at most active");
        }
        if (isFinished()) {
            for (Field running : List.of(active, status.get("terminating"))) {
                running.must(running.number() <= 0 || isKeptFinished(running), "must be 0 in a finished Job");
            }
            uncounted.must(uncounted.size() == 0 || isKeptFinished(uncounted), "must be empty in a finished Job");
        }
        boolean isElastic = JobSpecs.isIndexed(spec)
                && spec.get("completions").json().equals(spec.get("parallelism").json());
        for (String name : isElastic ? List.of("failed") : List.of("failed", "succeeded")) {
            Field count = status.get(name).orZero();
            count.must(count.number() >= count.old().number(), "may not be lowered");
        }
    }

    private void validateConditions() {
        for (String terminal : List.of(COMPLETE, FAILED, FAILURE_TARGET)) {
            refuseIf(was(terminal) && !is(terminal), "the condition " + terminal + " cannot be taken back");
        }
        refuseIf(is(COMPLETE) && is(FAILED) && changes(COMPLETE, FAILED), "a Job cannot be both Complete and Failed");
        refuseIf(
                is(COMPLETE) && is(FAILURE_TARGET) && changes(COMPLETE, FAILURE_TARGET),
                "a Job cannot be both Complete and a FailureTarget");
        refuseIf(
                is(FAILED) && !is(FAILURE_TARGET) && changes(FAILED, FAILURE_TARGET),
                "Failed needs FailureTarget beside it");
        refuseIf(
                is(COMPLETE) && !is(CRITERIA_MET) && changes(COMPLETE, CRITERIA_MET),
                "Complete needs SuccessCriteriaMet beside it");
    }

    private void validateSuccessCriteria() {
        boolean hasPolicy = spec.get("successPolicy").isSet();
        boolean isForAnyJob = spec.isOn(FeatureGate.JOB_MANAGED_BY)
                || spec.isOn(FeatureGate.JOB_POD_REPLACEMENT_POLICY)
                || was(CRITERIA_MET);
        refuseIf(is(CRITERIA_MET) && !hasPolicy && !isForAnyJob, "SuccessCriteriaMet needs a successPolicy");
        refuseIf(
                is(COMPLETE) && hasPolicy && !is(CRITERIA_MET),
                "with a successPolicy, Complete needs SuccessCriteriaMet");
        refuseIf(was(CRITERIA_MET) && !is(CRITERIA_MET), "the condition " + CRITERIA_MET + " cannot be taken back");
        refuseIf(
                is(CRITERIA_MET) && (is(FAILED) || is(FAILURE_TARGET)),
                "a Job that fails cannot have SuccessCriteriaMet");
        refuseIf(
                is(CRITERIA_MET) && !was(CRITERIA_MET) && was(COMPLETE),
                "SuccessCriteriaMet cannot come after Complete");
    }

    private void validateTimes() {
        Field start = status.get("startTime");
        Field completion = status.get("completionTime");
        if (completion.changed() || changes(COMPLETE)) {
            if (is(COMPLETE)) {
                completion.mustBeSet();
            } else {
                completion.as(Reason.INVALID).forbidden("unless the Job is Complete");
            }
        }
        if (start.changed() || completion.changed()) {
            // Decoding has put both in UTC, so they sort as text.
            completion.must(completion.text().compareTo(start.text()) >= 0, "may not be before the startTime");
        }
        if (completion.old().isSet()) {
            completion.unchanged("may not change once it is set");
        }
        boolean isSuspended = spec.get("suspend").isTrue();
        boolean neverRuns = isSuspended
                && spec.isOn(FINISHES_UNSTARTED)
                && spec.get("completions").isSet()
                && spec.get("completions").isEmpty();
        if (isFinished() && !isKeptFinished(start) && !neverRuns) {
            start.mustBeSet();
        }
        boolean resumes = spec.isOn(RESTARTS_ON_RESUMING) && was(SUSPENDED) && has(conditions, SUSPENDED, "False");
        if (start.old().isSet() && !isSuspended && !resumes) {
            start.as(Reason.REQUIRED).unchanged("may change only while the Job is suspended");
        }
    }

    private void validateIndexes() {
        Field completed = status.get("completedIndexes");
        Field failed = status.get("failedIndexes");
        Field completions = spec.get("completions");
        if (completed.changed() && !JobSpecs.isIndexed(spec)) {
            completed.as(Reason.INVALID).forbidden("unless the completionMode is Indexed");
        }
        if (failed.changed() && !spec.get("backoffLimitPerIndex").isSet()) {
            failed.as(Reason.INVALID).forbidden("without a backoffLimitPerIndex");
        }
        if (!completions.isSet() || !(completed.changed() || failed.changed())) {
            return;
        }
        Stream.of(completed, failed).filter(Field::changed).forEach(indexes -> Indexes.read(indexes, completions));
        Indexes.parse(completed.text(), completions.number())
                .flatMap(done ->
                        Indexes.parse(failed.text(), completions.number()).filter(done::overlaps))
                .ifPresent(overlapping -> failed.invalid("may have none of the completedIndexes"));
    }

    private void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            conditions.invalid(message);
        }
    }

    private boolean isFinished() {
        return is(COMPLETE) || is(FAILED);
    }

    private boolean isKeptFinished(Field field) {
        return (was(COMPLETE) || was(FAILED)) && !field.changed();
    }

    private boolean changes(String... types) {
        return Stream.of(types).anyMatch(type -> is(type) != was(type));
    }

    private boolean is(String type) {
        return holds(conditions, type);
    }

    private boolean was(String type) {
        return holds(conditions.old(), type);
    }

    static boolean holds(Field conditions, String type) {
        return has(conditions, type, "True");
    }

    private static boolean has(Field conditions, String type, String status) {
        return conditions.items().stream()
                .anyMatch(condition -> condition.get("type").is(type)
                        && condition.get("status").is(status));
    }
}
