package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a PodSpec that are behind feature gates. */
public final class PodFeatures {
    private static final List<String> CONTAINERS = List.of("initContainers", "containers", "ephemeralContainers");

    private PodFeatures() {}

    public static void dropDisabled(DisabledFields spec) {
        if (!(spec.record() instanceof ObjectNode pod)) {
            return;
        }
        spec.drop(FeatureGate.HOSTNAME_OVERRIDE, "hostnameOverride");
        spec.drop(FeatureGate.CLUSTER_TRUST_BUNDLE_PROJECTION, "volumes.projected.sources.clusterTrustBundle");
        spec.drop(FeatureGate.POD_CERTIFICATE_REQUEST, "volumes.projected.sources.podCertificate");
        spec.drop(
                FeatureGate.ENV_FILES,
                "initContainers.env.valueFrom.fileKeyRef",
                "containers.env.valueFrom.fileKeyRef",
                "ephemeralContainers.env.valueFrom.fileKeyRef");
        if (spec.goes(FeatureGate.CONTAINER_STOP_SIGNALS, "stopSignal", PodFeatures::hasStopSignals)) {
            containers(pod).forEach(PodFeatures::dropStopSignal);
        }
        if (spec.goes(
                FeatureGate.CONTAINER_RESTART_RULES,
                "a restartPolicy other than a sidecar's, or restartPolicyRules,",
                PodFeatures::hasRestartRules)) {
            withOwnRestartPolicy(pod).forEach(container -> container.remove("restartPolicy"));
            containers(pod).forEach(container -> container.remove("restartPolicyRules"));
        }
        if (spec.goes(
                FeatureGate.IMAGE_VOLUME,
                "an image volume",
                each -> !DisabledFields.holders(each, "volumes.image").isEmpty())) {
            Set<JsonNode> names = imageVolumes(pod);
            JsonNodes.removeIf(pod.withArrayProperty("volumes"), volume -> names.contains(volume.path("name")));
            pod.findValues("volumeMounts")
                    .forEach(mounts -> JsonNodes.removeIf(mounts, mount -> names.contains(mount.path("name"))));
        }
    }

    private static boolean hasStopSignals(JsonNode pod) {
        return isInAnyContainer(pod, container -> container.path("lifecycle").has("stopSignal"));
    }

    private static void dropStopSignal(ObjectNode container) {
        if (container.get("lifecycle") instanceof ObjectNode lifecycle
                && lifecycle.remove("stopSignal") != null
                && lifecycle.isEmpty()) {
            container.remove("lifecycle");
        }
    }

    private static boolean hasRestartRules(JsonNode pod) {
        return isInAnyContainer(pod, container -> container.has("restartPolicyRules"))
                || (isInAnyContainer(pod, container -> container.has("restartPolicy"))
                        && !withOwnRestartPolicy(pod).isEmpty());
    }

    private static boolean isInAnyContainer(JsonNode pod, Predicate<JsonNode> feature) {
        for (String list : CONTAINERS) {
            for (JsonNode container : pod.path(list)) {
                if (feature.test(container)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<ObjectNode> withOwnRestartPolicy(JsonNode pod) {
        Stream<ObjectNode> notSidecars = Members.maps(pod.path("initContainers")).stream()
                .filter(init -> !Members.text(init, "restartPolicy").equals("Always"));
        return Stream.concat(notSidecars, Members.maps(pod.path("containers")).stream())
                .filter(container -> container.has("restartPolicy"))
                .toList();
    }

    private static Set<JsonNode> imageVolumes(JsonNode pod) {
        return DisabledFields.holders(pod, "volumes.image").stream()
                .map(volume -> volume.path("name"))
                .collect(Collectors.toSet());
    }

    private static List<ObjectNode> containers(JsonNode pod) {
        return CONTAINERS.stream()
                .flatMap(list -> Members.maps(pod.path(list)).stream())
                .toList();
    }
}
