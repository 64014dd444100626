package dev.fieldwise.server.internal.controllers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.registry.Propagation;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Rolls workloads out as planned, with no Pods. It writes a status once for each generation and phase, so a test can then write another.
 */
record ReadyWorkloads(LocalClient client, WorkloadPlans plans) implements Controller {
    private static final Set<String> APPS = Set.of("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet");
    private static final String HASH_LABEL = "pod-template-hash";

    /** What leaves room for a hash in a name. */
    private static final int LONGEST_PREFIX = 240;

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        if (isOurs(object)) {
            enqueue.accept(object.key());
        }
    }

    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        plans.forget(object);
    }

    @Override
    public Optional<Duration> dueAgainIn(StoredObject workload) {
        return isOurs(workload)
                ? Optional.of(plans.stepOf(workload))
                        .flatMap(step -> step.isNews() ? Optional.of(Duration.ZERO) : step.left())
                : Optional.empty();
    }

    @Override
    public void reconcile(StoredObject workload) {
        WorkloadPlans.Step step = isOurs(workload) ? plans.stepOf(workload) : null;
        if (step == null || !step.isNews()) {
            return;
        }
        ObjectNode object = workload.object();
        String revision = revisionOf(workload);
        if (workload.isOf("apps/v1", "Deployment") && !object.at("/spec/paused").booleanValue()) {
            replaceReplicaSets(workload, revision);
        }
        ObjectNode patch = JsonNodeFactory.instance
                .objectNode()
                .set("status", RolledOut.statusOf(object, step.phase(), revision, Instant.now()));
        client.patch(workload, Subresource.STATUS, patch);
        plans.wrote(workload, step.phase());
    }

    private static boolean isOurs(StoredObject workload) {
        JsonNode object = workload.object();
        if (workload.isBeingDeleted()) {
            return false;
        }
        if (workload.isOf("batch/v1", "Job")) {
            return !object.at("/spec/suspend").booleanValue()
                    && object.at("/spec/managedBy").asText("").matches("|kubernetes\\.io/job-controller")
                    && JsonNodes.values(object.at("/status/conditions"))
                            .noneMatch(condition ->
                                    condition.path("type").asText().matches("Complete|Failed|FailureTarget")
                                            && condition.path("status").asText().equals("True"));
        }
        return APPS.stream().anyMatch(kind -> workload.isOf("apps/v1", kind));
    }

    /** Helm 3 judges a Deployment by the ReplicaSet that has its template. */
    private void replaceReplicaSets(StoredObject deployment, String revision) {
        JsonNode replicas = deployment.object().at("/spec/replicas");
        String namespace = deployment.target().namespace();
        for (StoredObject owned : client.list("apps/v1", "replicasets", namespace, set -> set.isOwnedBy(deployment))) {
            if (owned.target().name().equals(revision)) {
                ObjectNode patch = JsonNodeFactory.instance.objectNode();
                patch.putObject("spec").set("replicas", replicas);
                client.patch(owned, Subresource.NONE, patch);
            } else if (owned.object().at("/metadata/labels").has(HASH_LABEL)) {
                client.delete(owned, Propagation.BACKGROUND);
            }
        }
        client.createIfAbsent(client.at("apps/v1", "replicasets", namespace, revision), replicaSetOf(deployment));
    }

    private static ObjectNode replicaSetOf(StoredObject deployment) {
        ObjectNode spec = JsonValues.shallowCopy(deployment.object().path("spec"))
                .retain("replicas", "selector", "template")
                .deepCopy();
        spec.withObject("/selector/matchLabels").put(HASH_LABEL, hashOf(deployment));
        ObjectNode labels = spec.withObject("/template/metadata/labels").put(HASH_LABEL, hashOf(deployment));
        ObjectNode set = JsonNodeFactory.instance.objectNode();
        ObjectNode metadata = set.putObject("metadata").set("labels", labels.deepCopy());
        metadata.putArray("ownerReferences")
                .addObject()
                .put("apiVersion", "apps/v1")
                .put("kind", "Deployment")
                .put("name", deployment.target().name())
                .put("uid", deployment.uid())
                .put("controller", true)
                .put("blockOwnerDeletion", true);
        return set.set("spec", spec);
    }

    /** The name of what would stand for the present template. */
    private static String revisionOf(StoredObject workload) {
        String name = workload.target().name();
        return (name.length() > LONGEST_PREFIX
                        ? name.substring(0, LONGEST_PREFIX).replaceFirst("\\.$", "")
                        : name) + "-" + hashOf(workload);
    }

    /** With the uid in it, the ReplicaSet of a deleted Deployment is not taken for that of a new one with its name. */
    private static String hashOf(StoredObject workload) {
        String template =
                workload.uid() + CompactJson.KUBERNETES.print(workload.object().at("/spec/template"));
        return UUID.nameUUIDFromBytes(template.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 10);
    }
}
