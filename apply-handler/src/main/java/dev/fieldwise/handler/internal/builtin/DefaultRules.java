package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import java.util.List;
import java.util.Locale;

/** The defaults that depend on other fields, and the fields that are other names for one another. */
final class DefaultRules {
    private DefaultRules() {}

    static void apply(Draft draft) {
        ObjectNode record = draft.record();
        switch (draft.type().name()) {
            case "core.v1.Container", "core.v1.EphemeralContainer" -> {
                if (!draft.has("imagePullPolicy")) {
                    draft.fill("imagePullPolicy", Images.pullPolicy(Members.text(record, "image")));
                }
            }
            case "core.v1.Pod" -> PodDefaults.fill(record.withObjectProperty("spec"));
            case "core.v1.PodSpec" -> aliasServiceAccount(record);
            case "core.v1.PodStatus" -> PodDefaults.aliasAddresses(record);
            case "core.v1.Volume" -> fillIf(draft, "emptyDir", record.size() == 1);
            case "core.v1.Service" -> Services.fillDefaults(draft);
            case "core.v1.Secret" -> encodeStringData(record);
            case "core.v1.Namespace" -> labelWithName(Members.metadata(record));
            case "core.v1.LimitRangeItem" -> containerLimits(draft);
            case "core.v1.ReplicationController" -> {
                Members.putDefault(
                        record.withObjectProperty("spec"), "selector", record.at("/spec/template/metadata/labels"));
                Members.putDefault(Members.metadata(record), "labels", record.at("/spec/template/metadata/labels"));
            }
            case "apps.v1.DeploymentStrategy", "apps.v1.DaemonSetUpdateStrategy" ->
                fillIf(draft, "rollingUpdate", draft.is("type", "RollingUpdate"));
            case "apps.v1.StatefulSetUpdateStrategy" ->
                fillIf(
                        draft,
                        "rollingUpdate",
                        !draft.has("type") || (draft.is("type", "RollingUpdate") && draft.has("rollingUpdate")));
            case "apps.v1.DaemonSet" ->
                Members.putDefault(
                        Members.metadata(record).withObjectProperty("annotations"),
                        Preparation.TEMPLATE_GENERATION,
                        "0");
            case "autoscaling.v1.ScaleSpec" ->
                record.removeIf(IntNode.valueOf(0)::equals); // a Scale cannot be created, and so not probed
            case "batch.v1.Job" -> Jobs.fillDefaults(draft);
            case "autoscaling.v2.HorizontalPodAutoscalerBehavior" ->
                List.of("scaleUp", "scaleDown").forEach(draft::fill);
            case "networking.v1.NetworkPolicySpec" -> {
                boolean egress = !draft.has("policyTypes") && draft.has("egress");
                draft.fill("policyTypes");
                if (egress) {
                    Members.include(record, "policyTypes", "Egress");
                }
            }
            case "rbac.v1.Subject" -> {
                if (draft.is("kind", "User", "Group")) {
                    draft.fill("apiGroup", "rbac.authorization.k8s.io");
                }
            }
            case "resource.v1.ExactDeviceRequest", "resource.v1.DeviceSubRequest" ->
                fillIf(draft, "count", draft.is("allocationMode", "ExactCount"));
            case "apiextensions.v1.CustomResourceDefinition" -> fillDefinition(draft);
            case "apps.v1.StatefulSetSpec" ->
                Members.maps(record.path("volumeClaimTemplates"))
                        .forEach(claim -> claim.put("apiVersion", "v1").put("kind", "PersistentVolumeClaim"));
            default -> {}
        }
    }

    private static void fillIf(Draft draft, String field, boolean condition) {
        if (condition) {
            draft.fill(field);
        }
    }

    private static void fillDefinition(Draft crd) {
        Draft names = crd.part("spec").part("names");
        String kind = Members.text(names.record(), "kind");
        if (!kind.isEmpty()) {
            names.fill("singular", kind.toLowerCase(Locale.ROOT));
            names.fill("listKind", kind + "List");
        }
        if (crd.record().at("/status/storedVersions").isEmpty()) {
            Preparation.recordStorageVersion(crd.record());
        }
        if (crd.record().at("/spec/conversion") instanceof ObjectNode conversion
                && conversion.path("webhook").valueStream().allMatch(JsonNode::isNull)) {
            conversion.remove("webhook");
        }
    }

    private static void aliasServiceAccount(ObjectNode pod) {
        Members.putDefault(pod, "serviceAccountName", pod.path("serviceAccount"));
        if (pod.has("serviceAccountName")) {
            pod.set("serviceAccount", pod.get("serviceAccountName"));
        }
    }

    private static void encodeStringData(ObjectNode secret) {
        secret.path("stringData").forEachEntry((key, text) -> Members.putSecretText(secret, key, text));
        secret.remove("stringData");
    }

    private static void labelWithName(ObjectNode metadata) {
        if (metadata.has("name")) {
            metadata.withObjectProperty("labels").set("kubernetes.io/metadata.name", metadata.get("name"));
        }
    }

    /** A container's default limit falls back on the maximum, and its default request on that limit or the minimum. */
    private static void containerLimits(Draft item) {
        if (item.is("type", "Container")) {
            Resources.fillMissing(item.record(), "default", item.record().path("max"));
            Resources.fillMissing(item.record(), "defaultRequest", item.record().path("default"));
            Resources.fillMissing(item.record(), "defaultRequest", item.record().path("min"));
        }
    }
}
