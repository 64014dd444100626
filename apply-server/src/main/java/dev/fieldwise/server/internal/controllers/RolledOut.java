package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.util.stream.Stream;

/** The status of a workload whose Pods are all in one phase. */
record RolledOut(JsonNode workload, WorkloadPlans.Phase phase, String now, ObjectNode status) {

    /** A merge patch for the status. The revision is a name for the workload's template. */
    static ObjectNode statusOf(JsonNode workload, WorkloadPlans.Phase phase, String revision, Instant now) {
        RolledOut rolledOut =
                new RolledOut(workload, phase, Timestamps.print(now), JsonNodeFactory.instance.objectNode());
        switch (workload.path("kind").asText()) {
            case "Deployment" -> rolledOut.deployment();
            case "ReplicaSet" -> rolledOut.replicas("fullyLabeledReplicas");
            case "StatefulSet" -> rolledOut.statefulSet(revision);
            case "DaemonSet" -> rolledOut.daemonSet();
            default -> rolledOut.job();
        }
        return rolledOut.status;
    }

    private void deployment() {
        if (workload.at("/spec/paused").booleanValue()) {
            observeGeneration();
            return;
        }
        replicas("updatedReplicas");
        status.set("unavailableReplicas", isReady() ? null : workload.at("/spec/replicas"));
        condition(
                "Available",
                isReady(),
                isReady() ? "MinimumReplicasAvailable" : "MinimumReplicasUnavailable",
                "lastUpdateTime");
        String progress = switch (phase) {
            case UNDER_WAY -> "ReplicaSetUpdated";
            case READY -> "NewReplicaSetAvailable";
            case FAILED -> "ProgressDeadlineExceeded";
        };
        condition("Progressing", phase != WorkloadPlans.Phase.FAILED, progress, "lastUpdateTime");
    }

    private void statefulSet(String revision) {
        replicas("updatedReplicas");
        status.put("currentRevision", revision)
                .put("updateRevision", revision)
                .set("currentReplicas", status.get("replicas"));
    }

    /** As in a cluster of one node. */
    private void daemonSet() {
        observeGeneration();
        Stream.of("desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled")
                .forEach(count -> status.put(count, 1));
        Stream.of("numberReady", "numberAvailable").forEach(count -> status.put(count, isReady() ? 1 : 0));
        status.put("numberMisscheduled", 0).put("numberUnavailable", isReady() ? 0 : 1);
    }

    private void job() {
        JsonNode spec = workload.path("spec");
        status.put("startTime", workload.at("/status/startTime").asText(now))
                .put("ready", 0)
                .put("terminating", 0)
                .putNull("active");
        if (phase == WorkloadPlans.Phase.UNDER_WAY) {
            status.put(
                    "active",
                    Math.min(
                            spec.path("parallelism").intValue(),
                            spec.path("completions").asInt(Integer.MAX_VALUE)));
            return;
        }
        if (phase == WorkloadPlans.Phase.FAILED) {
            status.put("failed", Math.min(spec.path("backoffLimit").longValue() + 1, Integer.MAX_VALUE));
            Stream.of("FailureTarget", "Failed")
                    .forEach(type -> condition(type, true, "BackoffLimitExceeded", "lastProbeTime"));
            return;
        }
        int succeeded = spec.path("completions")
                .asInt(Math.max(1, spec.path("parallelism").intValue()));
        status.put("completionTime", now).put("succeeded", succeeded);
        if (spec.path("completionMode").asText().equals("Indexed") && succeeded > 0) {
            status.put("completedIndexes", succeeded == 1 ? "0" : "0-" + (succeeded - 1));
        }
        condition("SuccessCriteriaMet", true, "CompletionsReached", "lastProbeTime");
        condition("Complete", true, "CompletionsReached", "lastProbeTime");
    }

    private void replicas(String furtherCount) {
        observeGeneration();
        int replicas = workload.at("/spec/replicas").intValue();
        Stream.of("replicas", furtherCount).forEach(count -> status.put(count, replicas));
        Stream.of("readyReplicas", "availableReplicas").forEach(count -> status.put(count, isReady() ? replicas : 0));
    }

    private boolean isReady() {
        return phase == WorkloadPlans.Phase.READY;
    }

    private void observeGeneration() {
        status.put("observedGeneration", workload.at("/metadata/generation").longValue());
    }

    private void condition(String type, boolean holds, String reason, String timeField) {
        status.withArrayProperty("conditions")
                .addObject()
                .put("type", type)
                .put("status", holds ? "True" : "False")
                .put("reason", reason)
                .put("message", "marked so by the server, with no Pods")
                .put(timeField, now)
                .put("lastTransitionTime", now);
    }
}
