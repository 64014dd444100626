package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.model.internal.rules.Feature;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The feature gates that a stock cluster leaves off, and that change what a write does. */
public enum FeatureGate implements Feature {
    CLUSTER_TRUST_BUNDLE_PROJECTION("ClusterTrustBundleProjection"),
    CONTAINER_RESTART_RULES("ContainerRestartRules"),
    CONTAINER_STOP_SIGNALS("ContainerStopSignals"),
    COORDINATED_LEADER_ELECTION("CoordinatedLeaderElection"),
    CROSS_NAMESPACE_VOLUME_DATA_SOURCE("CrossNamespaceVolumeDataSource"),
    DEPLOYMENT_REPLICA_SET_TERMINATING_REPLICAS("DeploymentReplicaSetTerminatingReplicas"),
    DRA_CONSUMABLE_CAPACITY("DRAConsumableCapacity"),
    DRA_DEVICE_BINDING_CONDITIONS("DRADeviceBindingConditions"),
    DRA_DEVICE_TAINTS("DRADeviceTaints"),
    DRA_EXTENDED_RESOURCE("DRAExtendedResource"),
    DRA_PARTITIONABLE_DEVICES("DRAPartitionableDevices"),
    ENV_FILES("EnvFiles"),
    HOSTNAME_OVERRIDE("HostnameOverride"),
    HPA_CONFIGURABLE_TOLERANCE("HPAConfigurableTolerance"),
    HPA_SCALE_TO_ZERO("HPAScaleToZero"),
    IMAGE_VOLUME("ImageVolume"),
    MAX_UNAVAILABLE_STATEFUL_SET("MaxUnavailableStatefulSet"),
    MUTABLE_CSI_NODE_ALLOCATABLE_COUNT("MutableCSINodeAllocatableCount"),
    POD_CERTIFICATE_REQUEST("PodCertificateRequest"),
    RELAXED_SERVICE_NAME_VALIDATION("RelaxedServiceNameValidation"),
    RESOURCE_HEALTH_STATUS("ResourceHealthStatus");

    private final String spelling;

    FeatureGate(String spelling) {
        this.spelling = spelling;
    }

    /**
     * The gate that kube-apiserver calls so.
     *
     * @throws IllegalArgumentException if it is none of these. To ignore it would be to answer for another cluster.
     */
    public static FeatureGate named(String name) {
        return Stream.of(values())
                .filter(gate -> gate.spelling.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the feature gate " + name
                        + " is not one that Fieldwise follows; those are "
                        + Stream.of(values()).map(FeatureGate::toString).collect(Collectors.joining(", "))));
    }

    @Override
    public String toString() {
        return spelling;
    }
}
