package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.util.stream.Stream;

/** The status of a workload whose Pods are all up, or have all succeeded. */
record RolledOut(JsonNode workload, String now, ObjectNode status) {

    /** A merge patch for the status. The revision is a name for the workload's template. */
    static ObjectNode statusOf(JsonNode workload, String revision, Instant now) {
        RolledOut rolledOut = new RolledOut(workload, Timestamps.print(now), JsonNodeFactory.instance.objectNode());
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
        status.putNull("unavailableReplicas");
        condition("Available", "MinimumReplicasAvailable", "lastUpdateTime");
        condition("Progressing", "NewReplicaSetAvailable", "lastUpdateTime");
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
        Stream.of(
                        "desiredNumberScheduled",
                        "currentNumberScheduled",
                        "updatedNumberScheduled",
                        "numberReady",
                        "numberAvailable")
                .forEach(count -> status.put(count, 1));
        status.put("numberMisscheduled", 0).putNull("numberUnavailable");
    }

    private void job() {
        JsonNode spec = workload.path("spec");
        int succeeded = spec.path("completions")
                .asInt(Math.max(1, spec.path("parallelism").intValue()));
        status.put("startTime", workload.at("/status/startTime").asText(now))
                .put("completionTime", now)
                .put("succeeded", succeeded)
                .put("ready", 0)
                .put("terminating", 0)
                .putNull("active");
        if (spec.path("completionMode").asText().equals("Indexed") && succeeded > 0) {
            status.put("completedIndexes", succeeded == 1 ? "0" : "0-" + (succeeded - 1));
        }
        condition("SuccessCriteriaMet", "CompletionsReached", "lastProbeTime");
        condition("Complete", "CompletionsReached", "lastProbeTime");
    }

    private void replicas(String furtherCount) {
        observeGeneration();
        Stream.of("replicas", "readyReplicas", "availableReplicas", furtherCount)
                .forEach(
                        count -> status.put(count, workload.at("/spec/replicas").intValue()));
    }

    private void observeGeneration() {
        status.put("observedGeneration", workload.at("/metadata/generation").longValue());
    }

    private void condition(String type, String reason, String timeField) {
        status.withArrayProperty("conditions")
                .addObject()
                .put("type", type)
                .put("status", "True")
                .put("reason", reason)
                .put("message", "marked so by the server, with no Pods")
                .put(timeField, now)
                .put("lastTransitionTime", now);
    }
}
