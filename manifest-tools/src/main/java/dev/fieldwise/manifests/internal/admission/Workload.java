package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.formats.ServiceAccount;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Optional;

/** A valid object from which a controller makes Pods. It need not have its defaults. */
record Workload(Sort sort, JsonNode object, String namespace) {
    /** A generated name keeps this much of its prefix. */
    private static final int LONGEST_PREFIX = 58;

    /** Each with the owner that its Pods have, and the account that creates them. */
    enum Sort {
        DEPLOYMENT("apps/v1", "ReplicaSet", "replicaset-controller"),
        REPLICA_SET("apps/v1", "ReplicaSet", "replicaset-controller"),
        REPLICATION_CONTROLLER("v1", "ReplicationController", "replication-controller"),
        STATEFUL_SET("apps/v1", "StatefulSet", "statefulset-controller"),
        DAEMON_SET("apps/v1", "DaemonSet", "daemon-set-controller"),
        JOB("batch/v1", "Job", "job-controller"),
        CRON_JOB("batch/v1", "Job", "job-controller");

        private final String ownerVersion;
        private final String ownerKind;
        private final String account;

        Sort(String ownerVersion, String ownerKind, String account) {
            this.ownerVersion = ownerVersion;
            this.ownerKind = ownerKind;
            this.account = account;
        }
    }

    static Optional<Workload> of(JsonNode object, String namespace) {
        Target target = Target.of(object);
        Sort sort = switch (Kind.groupOf(target.apiVersion()) + "/" + target.kind()) {
            case "apps/Deployment" -> Sort.DEPLOYMENT;
            case "apps/ReplicaSet" -> Sort.REPLICA_SET;
            case "/ReplicationController" -> Sort.REPLICATION_CONTROLLER;
            case "apps/StatefulSet" -> Sort.STATEFUL_SET;
            case "apps/DaemonSet" -> Sort.DAEMON_SET;
            case "batch/Job" -> Sort.JOB;
            case "batch/CronJob" -> Sort.CRON_JOB;
            default -> null;
        };
        return Optional.ofNullable(sort).map(known -> new Workload(known, object, namespace));
    }

    FieldPath templatePath() {
        return sort == Sort.CRON_JOB
                ? FieldPath.of("spec", "jobTemplate", "spec", "template")
                : FieldPath.of("spec", "template");
    }

    JsonNode template() {
        return spec().path("template");
    }

    UserInfo controller() {
        return UserInfo.impersonated(new ServiceAccount("kube-system", sort.account).userName(), List.of());
    }

    /** Whether it will never make another Pod. */
    boolean isFinished() {
        return sort == Sort.JOB
                && JsonNodes.values(object.at("/status/conditions"))
                        .anyMatch(condition -> condition.path("type").asText().matches("Complete|Failed")
                                && condition.path("status").asText().equals("True"));
    }

    /** How many Pods it runs at once. A DaemonSet that no controller has seen has at least one. */
    int wantedPods() {
        return switch (sort) {
            case DAEMON_SET -> object.at("/status/desiredNumberScheduled").asInt(1);
            case JOB, CRON_JOB ->
                isFinished() || object.at("/spec/suspend").asBoolean()
                        ? 0
                        : Math.min(
                                spec().path("parallelism").asInt(1),
                                spec().path("completions").asInt(Integer.MAX_VALUE)
                                        - object.at("/status/succeeded").asInt());
            default -> spec().path("replicas").asInt(1);
        };
    }

    /** How many Pods a stored one has. Without a controller's word, it is as many as it wants. */
    int presentPods() {
        JsonNode status = object.path("status");
        return switch (sort) {
            case CRON_JOB -> status.path("active").size() * wantedPods();
            case JOB -> status.has("startTime") ? status.path("active").asInt() : wantedPods();
            default ->
                status.has("observedGeneration")
                        ? status.path(sort == Sort.DAEMON_SET ? "currentNumberScheduled" : "replicas")
                                .asInt()
                        : wantedPods();
        };
    }

    /** Whether a rollout must start a new Pod before it may stop an old one. */
    boolean mustSurge() {
        JsonNode strategy = spec().path("strategy");
        JsonNode unavailable = strategy.at("/rollingUpdate/maxUnavailable");
        String surge = strategy.at("/rollingUpdate/maxSurge").asText();
        if (sort != Sort.DEPLOYMENT || strategy.path("type").asText().equals("Recreate") || surge.matches("0+%?")) {
            return false;
        }
        return unavailable.isNumber()
                ? unavailable.asInt() == 0
                : TextNode.valueOf(unavailable.asText("25%").replace("%", "")).asLong() * wantedPods() < 100;
    }

    /** One of its Pods, as its controller sends it. */
    ObjectNode pod() {
        ObjectNode pod = child("Pod", template(), podName());
        pod.withObject("/metadata")
                .put("generateName", prefix())
                .putArray("ownerReferences")
                .addObject()
                .put("apiVersion", sort.ownerVersion)
                .put("kind", sort.ownerKind)
                .put("name", name())
                .put("uid", "00000000-0000-0000-0000-000000000000")
                .put("controller", true)
                .put("blockOwnerDeletion", true);
        controllerLabels().forEach(label -> pod.withObject("/metadata/labels").put(label, "0"));
        for (JsonNode template : spec().path("volumeClaimTemplates")) {
            String volume = template.at("/metadata/name").asText();
            ArrayNode volumes = pod.withArray("/spec/volumes");
            JsonNodes.removeIf(volumes, own -> own.path("name").asText().equals(volume));
            volumes.addObject()
                    .put("name", volume)
                    .putObject("persistentVolumeClaim")
                    .put("claimName", claimName(template));
        }
        // A template is stored without it, and admission refuses a Pod that has one.
        if (pod.at("/spec/overhead").isEmpty()) {
            pod.withObject("/spec").remove("overhead");
        }
        return pod;
    }

    /** The claims that each Pod of a StatefulSet gets. */
    List<ObjectNode> claims() {
        return JsonNodes.values(spec().path("volumeClaimTemplates"))
                .map(template -> child("PersistentVolumeClaim", template, claimName(template)))
                .toList();
    }

    /** Policies may ask whether these are there. Their values are not known. */
    private List<String> controllerLabels() {
        return switch (sort) {
            case DEPLOYMENT -> List.of("pod-template-hash");
            case STATEFUL_SET ->
                List.of(
                        "apps.kubernetes.io/pod-index",
                        "controller-revision-hash",
                        "statefulset.kubernetes.io/pod-name");
            case DAEMON_SET -> List.of("controller-revision-hash", "pod-template-generation");
            case JOB, CRON_JOB ->
                List.of(
                        "batch.kubernetes.io/controller-uid",
                        "batch.kubernetes.io/job-name",
                        "controller-uid",
                        "job-name");
            default -> List.of();
        };
    }

    private ObjectNode child(String kind, JsonNode template, String name) {
        ObjectNode child =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", kind);
        ObjectNode metadata = JsonValues.shallowCopy(template.path("metadata"))
                .retain("labels", "annotations", "finalizers")
                .put("name", name)
                .put("namespace", namespace);
        child.set("metadata", metadata.deepCopy());
        return child.set("spec", JsonValues.shallowCopy(template.path("spec")).deepCopy());
    }

    private JsonNode spec() {
        return object.at(sort == Sort.CRON_JOB ? "/spec/jobTemplate/spec" : "/spec");
    }

    private String name() {
        JsonNode metadata = object.path("metadata");
        return metadata.path("name").asText(metadata.path("generateName").asText() + "x");
    }

    private String prefix() {
        String prefix = name() + "-";
        return prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX));
    }

    private String podName() {
        return prefix() + (sort == Sort.STATEFUL_SET ? "0" : "xxxxx");
    }

    private String claimName(JsonNode template) {
        return template.at("/metadata/name").asText() + "-" + podName();
    }
}
