package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The fields that cannot change once an object exists, with or without force. */
final class ImmutableFields {
    /** All that a Job's template may change while the Job is suspended and has never started. */
    private static final List<String> SCHEDULING =
            List.of("affinity", "nodeSelector", "tolerations", "schedulingGates");

    private ImmutableFields() {}

    static void check(String kind, Revision revision, Place root) {
        if (!revision.isCreation()) {
            for (String pointer : of(kind, revision)) {
                if (!Amounts.equal(
                        revision.object().at(pointer), revision.before().at(pointer))) {
                    root.at(JsonPointer.compile(pointer))
                            .reportImmutable("field is immutable; to change it, delete the object and create it again");
                }
            }
        }
    }

    private static List<String> of(String kind, Revision revision) {
        JsonNode old = revision.before();
        List<String> sealed =
                old.path("immutable").booleanValue() ? List.of("/immutable", "/data", "/binaryData") : List.of();
        return switch (kind) {
            case "Deployment", "ReplicaSet", "DaemonSet" -> List.of("/spec/selector");
            case "StatefulSet" ->
                List.of(
                        "/spec/selector",
                        "/spec/volumeClaimTemplates",
                        "/spec/serviceName",
                        "/spec/podManagementPolicy");
            case "Job" -> ofJob(revision);
            case "RoleBinding", "ClusterRoleBinding" -> List.of("/roleRef");
            case "ConfigMap" -> sealed;
            case "Secret" -> Stream.concat(Stream.of("/type"), sealed.stream()).toList();
            case "Service" ->
                old.path("spec").has("clusterIP")
                                && revision.object().path("spec").has("clusterIP")
                        ? List.of("/spec/clusterIP")
                        : List.of();
            case "PersistentVolumeClaim" ->
                Stream.concat(
                                Stream.of("/spec/accessModes", "/spec/volumeMode", "/spec/selector"),
                                Stream.of("/spec/volumeName", "/spec/storageClassName")
                                        .filter(onceSet -> !old.at(onceSet).isMissingNode()))
                        .toList();
            case "StorageClass" -> List.of("/provisioner", "/parameters", "/reclaimPolicy", "/volumeBindingMode");
            case "IngressClass" -> List.of("/spec/controller");
            case "ControllerRevision" -> List.of("/data");
            default -> List.of();
        };
    }

    private static List<String> ofJob(Revision revision) {
        List<String> fields = new ArrayList<>(
                List.of("/spec/selector", "/spec/completionMode", "/spec/podFailurePolicy", "/spec/successPolicy"));
        if (!revision.before().at("/spec/completionMode").asText().equals("Indexed")) {
            fields.add("/spec/completions");
        }
        if (!revision.before().at("/spec/suspend").booleanValue()
                || revision.before().path("status").has("startTime")) {
            fields.add("/spec/template");
        } else {
            Stream.of(revision.object(), revision.before())
                    .flatMap(job ->
                            job.at("/spec/template/spec").propertyStream().map(Map.Entry::getKey))
                    .distinct()
                    .filter(name -> !SCHEDULING.contains(name))
                    .forEach(name -> fields.add("/spec/template/spec/" + name));
        }
        return fields;
    }
}
