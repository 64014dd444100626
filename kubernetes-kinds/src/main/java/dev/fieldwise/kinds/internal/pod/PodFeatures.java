package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The parts of a PodSpec that are behind feature gates. */
public final class PodFeatures {
    /** The fields that simply go. All those of a row stay if the live object has one of them. */
    private static final List<Gated> FIELDS = List.of(
            new Gated(
                    FeatureGate.ATOMIC_WRITE_VOLUME_USER_FIELDS,
                    "volumes.secret.defaultUser",
                    "volumes.secret.items.user",
                    "volumes.configMap.defaultUser",
                    "volumes.configMap.items.user",
                    "volumes.downwardAPI.defaultUser",
                    "volumes.downwardAPI.items.user",
                    "volumes.projected.defaultUser",
                    "volumes.projected.sources.secret.items.user",
                    "volumes.projected.sources.configMap.items.user",
                    "volumes.projected.sources.downwardAPI.items.user",
                    "volumes.projected.sources.serviceAccountToken.user",
                    "volumes.projected.sources.clusterTrustBundle.user",
                    "volumes.projected.sources.podCertificate.user"),
            new Gated(FeatureGate.CLUSTER_TRUST_BUNDLE_PROJECTION, "volumes.projected.sources.clusterTrustBundle"),
            new Gated(FeatureGate.DYNAMIC_RESOURCE_ALLOCATION, "resourceClaims", "*.resources.claims"),
            new Gated(FeatureGate.EMPTY_DIR_VOLUME_MODE, "volumes.emptyDir.mode"),
            new Gated(FeatureGate.ENV_FILES, "*.env.valueFrom.fileKeyRef"),
            new Gated(FeatureGate.EVICTION_REQUEST_API, "evictionResponders"),
            new Gated(FeatureGate.GENERIC_WORKLOAD, "workloadRef", "schedulingGroup"),
            new Gated(
                    FeatureGate.GRPC_CONTAINER_PROBE_TLS,
                    "*.livenessProbe.grpc.mode",
                    "*.readinessProbe.grpc.mode",
                    "*.startupProbe.grpc.mode"),
            new Gated(FeatureGate.H2C_CONTAINER_PROBE, PodPaths.ofAction("httpGet.protocol")),
            new Gated(FeatureGate.HOSTNAME_OVERRIDE, "hostnameOverride"),
            new Gated(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING, "*.resizePolicy"),
            new Gated(
                    FeatureGate.MATCH_LABEL_KEYS_IN_POD_AFFINITY,
                    inAffinityTerms("matchLabelKeys", "mismatchLabelKeys")),
            new Gated(FeatureGate.MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD, "topologySpreadConstraints.matchLabelKeys"),
            new Gated(
                    FeatureGate.NODE_INCLUSION_POLICY_IN_POD_TOPOLOGY_SPREAD,
                    "topologySpreadConstraints.nodeAffinityPolicy"),
            new Gated(
                    FeatureGate.NODE_INCLUSION_POLICY_IN_POD_TOPOLOGY_SPREAD,
                    "topologySpreadConstraints.nodeTaintsPolicy"),
            new Gated(FeatureGate.POD_CERTIFICATE_REQUEST, "volumes.projected.sources.podCertificate"),
            new Gated(FeatureGate.POD_LEVEL_RESOURCES, "resources"),
            new Gated(FeatureGate.RECURSIVE_READ_ONLY_MOUNTS, "*.volumeMounts.recursiveReadOnly"),
            new Gated(FeatureGate.SELINUX_CHANGE_POLICY, "securityContext.seLinuxChangePolicy"),
            new Gated(FeatureGate.SIDECAR_CONTAINERS, "initContainers.restartPolicy"),
            new Gated(FeatureGate.SUPPLEMENTAL_GROUPS_POLICY, "securityContext.supplementalGroupsPolicy"),
            new Gated(FeatureGate.USER_NAMESPACES_SUPPORT, "hostUsers"),
            new Gated(FeatureGate.VOLUME_BIND_MOUNT_OPTIONS, "*.volumeMounts.bindMountOptions"));

    private record Gated(FeatureGate gate, List<String> paths) {
        Gated(FeatureGate gate, String... paths) {
            this(gate, PodPaths.expand(paths));
        }
    }

    private PodFeatures() {}

    public static void dropDisabled(DisabledFields spec) {
        if (!(spec.record() instanceof ObjectNode pod)) {
            return;
        }
        for (Gated fields : FIELDS) {
            spec.drop(fields.gate(), fields.paths());
        }
        if (spec.goes(FeatureGate.PROC_MOUNT_TYPE, "a procMount other than Default", PodFeatures::hasProcMounts)) {
            PodPaths.holders(pod, "*.securityContext.procMount")
                    .forEach(context -> context.put("procMount", "Default"));
        }
        if (spec.goes(FeatureGate.CONTAINER_STOP_SIGNALS, "stopSignal", PodFeatures::hasStopSignals)) {
            PodPaths.holders(pod, "*.lifecycle")
                    .forEach(container -> removeWithHolder(container, "lifecycle", "stopSignal"));
        }
        if (spec.goes(
                FeatureGate.CONTAINER_RESTART_RULES,
                "a restartPolicy other than a sidecar's, or restartPolicyRules,",
                PodFeatures::hasRestartRules)) {
            withOwnRestartPolicy(pod).forEach(container -> container.remove("restartPolicy"));
            PodPaths.holders(pod, "*.restartPolicyRules").forEach(container -> container.remove("restartPolicyRules"));
        }
        if (spec.goes(
                FeatureGate.IMAGE_VOLUME,
                "an image volume",
                each -> !DisabledFields.holders(each, "volumes.image").isEmpty())) {
            dropImageVolumes(pod);
        }
        if (FeatureGate.POD_LIFECYCLE_SLEEP_ACTION.isSwitchedOff(spec.features()) && !sleeps(spec.old())) {
            dropSleep(spec, pod);
        }
    }

    /** Whether a spec has a field of this gate. */
    public static boolean uses(JsonNode spec, FeatureGate gate) {
        return FIELDS.stream()
                .filter(fields -> fields.gate() == gate)
                .anyMatch(fields -> DisabledFields.hasAny(spec, fields.paths()));
    }

    private static String[] inAffinityTerms(String... fields) {
        List<String> paths = new ArrayList<>();
        for (String affinity : List.of("podAffinity", "podAntiAffinity")) {
            for (String field : fields) {
                paths.add(String.join(".", "affinity", affinity, Scheduling.REQUIRED, field));
                paths.add(String.join(".", "affinity", affinity, Scheduling.PREFERRED, "podAffinityTerm", field));
            }
        }
        return paths.toArray(new String[0]);
    }

    private static boolean hasProcMounts(JsonNode pod) {
        return PodPaths.any(
                pod, "*.securityContext.procMount", type -> !type.asText().equals("Default"));
    }

    private static boolean hasStopSignals(JsonNode pod) {
        return PodPaths.isInAnyContainer(
                pod, container -> container.path("lifecycle").has("stopSignal"));
    }

    private static boolean sleeps(JsonNode pod) {
        return DisabledFields.hasAny(pod, PodPaths.expand(PodPaths.ofAction("sleep")));
    }

    /** A lifecycle that was empty already goes too. */
    private static void dropSleep(DisabledFields spec, ObjectNode pod) {
        boolean sleeps = spec.goes(FeatureGate.POD_LIFECYCLE_SLEEP_ACTION, "sleep", PodFeatures::sleeps);
        for (ObjectNode container : PodPaths.holders(pod, "*.lifecycle")) {
            ObjectNode lifecycle = container.withObjectProperty("lifecycle");
            if (sleeps) {
                removeWithHolder(lifecycle, "postStart", "sleep");
                removeWithHolder(lifecycle, "preStop", "sleep");
            }
            if (lifecycle.isEmpty()) {
                container.remove("lifecycle");
            }
        }
    }

    /** The holder goes if that leaves it empty. */
    private static void removeWithHolder(ObjectNode parent, String holder, String field) {
        if (parent.get(holder) instanceof ObjectNode record && record.remove(field) != null && record.isEmpty()) {
            parent.remove(holder);
        }
    }

    private static boolean hasRestartRules(JsonNode pod) {
        return PodPaths.isInAnyContainer(pod, container -> container.has("restartPolicyRules"))
                || (PodPaths.isInAnyContainer(pod, container -> container.has("restartPolicy"))
                        && !withOwnRestartPolicy(pod).isEmpty());
    }

    private static List<ObjectNode> withOwnRestartPolicy(JsonNode pod) {
        List<ObjectNode> containers = PodPaths.holders(pod, "initContainers.restartPolicy");
        containers.removeIf(init -> Members.text(init, "restartPolicy").equals("Always"));
        containers.addAll(PodPaths.holders(pod, "containers.restartPolicy"));
        containers.addAll(PodPaths.holders(pod, "ephemeralContainers.restartPolicy"));
        return containers;
    }

    private static void dropImageVolumes(ObjectNode pod) {
        Set<JsonNode> names = DisabledFields.holders(pod, "volumes.image").stream()
                .map(volume -> volume.path("name"))
                .collect(Collectors.toSet());
        JsonNodes.removeIf(pod.withArrayProperty("volumes"), volume -> names.contains(volume.path("name")));
        pod.findValues("volumeMounts")
                .forEach(mounts -> JsonNodes.removeIf(mounts, mount -> names.contains(mount.path("name"))));
    }
}
