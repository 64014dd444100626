package dev.fieldwise.manifests;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out the release and the gates of a snapshot that has no {@code kubernetesVersion}, as the first ones had none. */
final class EarlySnapshot {
    /** Such a snapshot lists those of these that were on, and no others. All are off in a stock cluster up to 1.34. */
    private static final List<String> GATES = List.of(
            "ClusterTrustBundleProjection",
            "ContainerRestartRules",
            "ContainerStopSignals",
            "CoordinatedLeaderElection",
            "CrossNamespaceVolumeDataSource",
            "DeploymentReplicaSetTerminatingReplicas",
            "DRAConsumableCapacity",
            "DRADeviceBindingConditions",
            "DRADeviceTaints",
            "DRAExtendedResource",
            "DRAPartitionableDevices",
            "EnvFiles",
            "HostnameOverride",
            "HPAConfigurableTolerance",
            "HPAScaleToZero",
            "ImageVolume",
            "MaxUnavailableStatefulSet",
            "MutableCSINodeAllocatableCount",
            "PodCertificateRequest",
            "RelaxedServiceNameValidation",
            "ResourceHealthStatus");

    private EarlySnapshot() {}

    /** The OpenAPI documents of built-in kinds name it. It is empty if there is none. */
    static String releaseOf(List<JsonNode> schemas) {
        for (JsonNode schema : schemas) {
            try {
                if (schema.at("/info/title").asText().equals("Kubernetes")) {
                    return ReleaseNumber.parse(schema.at("/info/version").asText())
                            .toString();
                }
            } catch (IllegalArgumentException unversioned) {
                // Another may tell.
            }
        }
        return "";
    }

    /** Of a cluster after 1.34 whose metrics could not be read, all gates were listed. That tells nothing, so it counts as stock. */
    static Map<String, Boolean> gatesOf(String release, List<String> listed) {
        Map<String, Boolean> gates = new HashMap<>();
        if (!release.isEmpty() && ReleaseNumber.parse(release).minor() > 34) {
            if (listed.containsAll(GATES)) {
                return gates;
            }
            GATES.forEach(gate -> gates.put(gate, false));
        }
        listed.forEach(gate -> gates.put(gate, true));
        return gates;
    }
}
