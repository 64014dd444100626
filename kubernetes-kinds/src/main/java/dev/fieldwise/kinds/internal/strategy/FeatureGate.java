package dev.fieldwise.kinds.internal.strategy;

import static dev.fieldwise.kinds.internal.strategy.FeatureGate.Stage.lockedOn;
import static dev.fieldwise.kinds.internal.strategy.FeatureGate.Stage.off;
import static dev.fieldwise.kinds.internal.strategy.FeatureGate.Stage.on;

import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.List;
import java.util.stream.Stream;

/** The feature gates that change what a write does, each with its default from a minor release on. */
@SuppressWarnings("ImmutableEnumChecker")
public enum FeatureGate implements Feature {
    ANY_VOLUME_DATA_SOURCE("AnyVolumeDataSource", on(32), lockedOn(33)),
    API_SERVER_WEBHOOK_AUTHENTICATION_TOKEN("APIServerWebhookAuthenticationToken", off(37)),
    ATOMIC_WRITE_VOLUME_USER_FIELDS("AtomicWriteVolumeUserFields", off(37)),
    CLEARING_NOMINATED_NODE_NAME_AFTER_BINDING("ClearingNominatedNodeNameAfterBinding", off(34), on(35)),
    CLUSTER_TRUST_BUNDLE("ClusterTrustBundle", off(32), on(37)),
    CLUSTER_TRUST_BUNDLE_PROJECTION("ClusterTrustBundleProjection", off(32), on(37)),
    CONTAINER_RESTART_RULES("ContainerRestartRules", off(34), on(35)),
    CONTAINER_STOP_SIGNALS("ContainerStopSignals", off(33)),
    COORDINATED_LEADER_ELECTION("CoordinatedLeaderElection", off(32)),
    CRD_OBSERVED_GENERATION_TRACKING("CRDObservedGenerationTracking", off(35), on(36)),
    CRD_VALIDATION_RATCHETING("CRDValidationRatcheting", on(32), lockedOn(33)),
    CROSS_NAMESPACE_VOLUME_DATA_SOURCE("CrossNamespaceVolumeDataSource", off(32)),
    CSI_SERVICE_ACCOUNT_TOKEN_SECRETS("CSIServiceAccountTokenSecrets", on(35), lockedOn(36)),
    CSI_VOLUME_HEALTH("CSIVolumeHealth", off(32)),
    DEPLOYMENT_REPLICA_SET_TERMINATING_REPLICAS("DeploymentReplicaSetTerminatingReplicas", off(33), on(35)),
    DRA_ADMIN_ACCESS("DRAAdminAccess", off(32), on(34), lockedOn(36)),
    DRA_CONSUMABLE_CAPACITY("DRAConsumableCapacity", off(34), on(36)),
    DRA_DERIVED_ATTRIBUTES("DRADerivedAttributes", off(37)),
    DRA_DEVICE_BINDING_CONDITIONS("DRADeviceBindingConditions", off(34), on(36)),
    DRA_DEVICE_COMPATIBILITY_GROUPS("DRADeviceCompatibilityGroups", off(37)),
    DRA_DEVICE_TAINTS("DRADeviceTaints", off(33), on(36)),
    DRA_DEVICE_TAINT_RULES("DRADeviceTaintRules", off(35), on(37)),
    DRA_EXTENDED_RESOURCE("DRAExtendedResource", off(34), on(36), lockedOn(37)),
    DRA_FRACTIONAL_CAPACITY_RANGE("DRAFractionalCapacityRange", off(37)),
    DRA_LIST_TYPE_ATTRIBUTES("DRAListTypeAttributes", off(36)),
    DRA_NODE_ALLOCATABLE_RESOURCES("DRANodeAllocatableResources", off(36)),
    DRA_OPTIONAL_NODE_OPERATIONS("DRAOptionalNodeOperations", off(37)),
    DRA_PARTITIONABLE_DEVICES("DRAPartitionableDevices", off(33), on(36)),
    DRA_PARTITIONABLE_DEVICES_TYPE("DRAPartitionableDevicesType", off(37)),
    DRA_PRIORITIZED_LIST("DRAPrioritizedList", off(33), on(34), lockedOn(37)),
    DRA_RESOURCE_CLAIM_DEVICE_STATUS("DRAResourceClaimDeviceStatus", off(32), on(33), lockedOn(37)),
    DYNAMIC_RESOURCE_ALLOCATION("DynamicResourceAllocation", off(32), on(34), lockedOn(35)),
    EMPTY_DIR_VOLUME_MODE("EmptyDirVolumeMode", off(37)),
    ENV_FILES("EnvFiles", off(34), on(35)),
    EVICTION_REQUEST_API("EvictionRequestAPI", off(37)),
    GENERIC_WORKLOAD("GenericWorkload", off(35)),
    GRPC_CONTAINER_PROBE_TLS("GRPCContainerProbeTLS", off(37)),
    H2C_CONTAINER_PROBE("H2CContainerProbe", off(37)),
    HOSTNAME_OVERRIDE("HostnameOverride", off(34), on(35), lockedOn(37)),
    HPA_CONFIGURABLE_TOLERANCE("HPAConfigurableTolerance", off(33), on(35), lockedOn(37)),
    HPA_GENERATION("HPAGeneration", on(37)),
    HPA_SCALE_TO_ZERO("HPAScaleToZero", off(32), on(37)),
    IMAGE_VOLUME("ImageVolume", off(32), on(35), lockedOn(36)),
    IMAGE_VOLUME_WITH_DIGEST("ImageVolumeWithDigest", off(35)),
    IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING("InPlacePodLevelResourcesVerticalScaling", off(35), on(36)),
    IN_PLACE_POD_VERTICAL_SCALING("InPlacePodVerticalScaling", off(32), on(33), lockedOn(35)),
    IN_PLACE_POD_VERTICAL_SCALING_ALLOCATED_STATUS("InPlacePodVerticalScalingAllocatedStatus", off(32)),
    IN_PLACE_POD_VERTICAL_SCALING_INIT_CONTAINERS("InPlacePodVerticalScalingInitContainers", on(36), lockedOn(37)),
    IN_PLACE_POD_VERTICAL_SCALING_MEMORY_BACKED_VOLUMES("InPlacePodVerticalScalingMemoryBackedVolumes", off(37)),
    IN_PLACE_POD_VERTICAL_SCALING_SCHEDULER_PREEMPTION("InPlacePodVerticalScalingSchedulerPreemption", off(37)),
    JOB_BACKOFF_LIMIT_PER_INDEX("JobBackoffLimitPerIndex", on(32), lockedOn(33)),
    JOB_MANAGED_BY("JobManagedBy", on(32), lockedOn(35)),
    JOB_POD_REPLACEMENT_POLICY("JobPodReplacementPolicy", on(32), lockedOn(34)),
    JOB_SUCCESS_POLICY("JobSuccessPolicy", on(32), lockedOn(33)),
    KUBELET_IN_USER_NAMESPACE("KubeletInUserNamespace", off(32), on(37)),
    MATCH_LABEL_KEYS_IN_POD_AFFINITY("MatchLabelKeysInPodAffinity", on(32), lockedOn(33)),
    MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD("MatchLabelKeysInPodTopologySpread", on(32)),
    MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD_SELECTOR_MERGE("MatchLabelKeysInPodTopologySpreadSelectorMerge", on(34)),
    MAX_UNAVAILABLE_STATEFUL_SET("MaxUnavailableStatefulSet", off(32), on(37)),
    MUTABLE_CSI_NODE_ALLOCATABLE_COUNT("MutableCSINodeAllocatableCount", off(33), on(35), lockedOn(36)),
    MUTABLE_POD_RESOURCES_FOR_SUSPENDED_JOBS("MutablePodResourcesForSuspendedJobs", off(35), on(36)),
    MUTABLE_PV_NODE_AFFINITY("MutablePVNodeAffinity", off(35)),
    MUTABLE_SCHEDULING_DIRECTIVES_FOR_SUSPENDED_JOBS("MutableSchedulingDirectivesForSuspendedJobs", off(35), on(36)),
    MUTATING_ADMISSION_POLICY("MutatingAdmissionPolicy", off(32), on(36)),
    NODE_DECLARED_FEATURES("NodeDeclaredFeatures", off(35), on(36), lockedOn(37)),
    NODE_INCLUSION_POLICY_IN_POD_TOPOLOGY_SPREAD("NodeInclusionPolicyInPodTopologySpread", on(32), lockedOn(33)),
    POD_CERTIFICATE_REQUEST("PodCertificateRequest", off(34), on(37)),
    POD_DELETION_COST("PodDeletionCost", on(32)),
    POD_LEVEL_RESOURCES("PodLevelResources", off(32), on(34)),
    POD_LEVEL_RESOURCES_FIX_DEFAULTING("PodLevelResourcesFixDefaulting", on(37)),
    POD_LIFECYCLE_SLEEP_ACTION("PodLifecycleSleepAction", on(32), lockedOn(34)),
    POD_LIFECYCLE_SLEEP_ACTION_ALLOW_ZERO("PodLifecycleSleepActionAllowZero", off(32), on(33), lockedOn(34)),
    POD_OBSERVED_GENERATION_TRACKING("PodObservedGenerationTracking", off(33), on(34), lockedOn(35)),
    PREFER_SAME_TRAFFIC_DISTRIBUTION("PreferSameTrafficDistribution", off(33), on(34), lockedOn(35)),
    PROC_MOUNT_TYPE("ProcMountType", off(32), on(33), lockedOn(36)),
    RECOVER_VOLUME_EXPANSION_FAILURE("RecoverVolumeExpansionFailure", on(32), lockedOn(34)),
    RECURSIVE_READ_ONLY_MOUNTS("RecursiveReadOnlyMounts", on(32), lockedOn(33)),
    RELAXED_DNS_SEARCH_VALIDATION("RelaxedDNSSearchValidation", off(32), on(33), lockedOn(34)),
    RELAXED_ENVIRONMENT_VARIABLE_VALIDATION("RelaxedEnvironmentVariableValidation", on(32), lockedOn(34)),
    RELAXED_SERVICE_NAME_VALIDATION("RelaxedServiceNameValidation", off(34), on(36), lockedOn(37)),
    RESOURCE_HEALTH_STATUS("ResourceHealthStatus", off(32), on(36)),
    RESOURCE_HEALTH_STATUS_MESSAGE("ResourceHealthStatusMessage", on(36)),
    RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS("RestartAllContainersOnContainerExits", off(35), on(36)),
    SELINUX_CHANGE_POLICY("SELinuxChangePolicy", off(32), on(33), lockedOn(36)),
    SELINUX_MOUNT("SELinuxMount", off(32), on(37)),
    SELINUX_MOUNT_READ_WRITE_ONCE_POD("SELinuxMountReadWriteOncePod", on(32), lockedOn(36)),
    SERVICE_CIDR_STATUS_FIELD_WIPING("ServiceCIDRStatusFieldWiping", on(36)),
    SERVICE_TRAFFIC_DISTRIBUTION("ServiceTrafficDistribution", on(32), lockedOn(33)),
    SIDECAR_CONTAINERS("SidecarContainers", on(32), lockedOn(33)),
    STATEFUL_SET_RECREATE_STRATEGY("StatefulSetRecreateStrategy", off(37)),
    STORAGE_VERSION_MIGRATOR("StorageVersionMigrator", off(32), on(37)),
    STRICT_IP_CIDR_VALIDATION("StrictIPCIDRValidation", off(33), on(36)),
    SUPPLEMENTAL_GROUPS_POLICY("SupplementalGroupsPolicy", off(32), on(33), lockedOn(35)),
    TAINT_TOLERATION_COMPARISON_OPERATORS("TaintTolerationComparisonOperators", off(35)),
    TOPOLOGY_AWARE_HINTS("TopologyAwareHints", on(32), lockedOn(33)),
    USER_NAMESPACES_HOST_NETWORK_SUPPORT("UserNamespacesHostNetworkSupport", off(35)),
    USER_NAMESPACES_SUPPORT("UserNamespacesSupport", off(32), on(33), lockedOn(36)),
    VOLUME_ATTRIBUTES_CLASS("VolumeAttributesClass", off(32), on(34), lockedOn(36)),
    VOLUME_BIND_MOUNT_OPTIONS("VolumeBindMountOptions", off(37)),
    VOLUME_LIMIT_SCALING("VolumeLimitScaling", off(35), on(37)),
    WORKLOAD_WITH_JOB("WorkloadWithJob", off(36));

    private final String spelling;
    private final Stage[] stages;

    FeatureGate(String spelling, Stage... stages) {
        this.spelling = spelling;
        this.stages = stages;
    }

    /** Those that a release has, or has had. */
    public static List<FeatureGate> of(ReleaseNumber release) {
        return Stream.of(values())
                .filter(gate -> gate.stages[0].minor <= release.minor())
                .toList();
    }

    /**
     * The gate that kube-apiserver calls so, for a user who sets it.
     *
     * @throws IllegalArgumentException if the release lacks it or has locked it otherwise, or if it is none of these. To ignore
     *     that would be to answer for another cluster.
     */
    public static FeatureGate toSet(String name, boolean isOn, ReleaseNumber release) {
        List<String> names = Stream.of(values()).map(FeatureGate::toString).toList();
        if (!names.contains(name)) {
            List<String> open = of(release).stream()
                    .filter(gate -> !gate.isLockedIn(release))
                    .map(FeatureGate::toString)
                    .toList();
            throw new IllegalArgumentException(
                    "the feature gate " + name + " is not one that Fieldwise follows; in Kubernetes " + release
                            + " those are " + String.join(", ", open));
        }
        FeatureGate gate = values()[names.indexOf(name)];
        if (!of(release).contains(gate)) {
            throw new IllegalArgumentException("Kubernetes " + release + " has no feature gate " + name
                    + ", which came with 1." + gate.stages[0].minor);
        }
        if (gate.isLockedIn(release) && !isOn) {
            throw new IllegalArgumentException("the feature gate " + name + " is locked on in Kubernetes " + release);
        }
        return gate;
    }

    @Override
    public boolean isOnIn(ReleaseNumber release) {
        return stageIn(release).isOn;
    }

    /** Whether a server has this gate, and has it off. One that is older than the gate drops nothing for it. */
    public boolean isSwitchedOff(Features features) {
        return stages[0].minor <= features.release().minor() && !features.has(this);
    }

    public boolean isLockedIn(ReleaseNumber release) {
        return stageIn(release).isLocked;
    }

    private Stage stageIn(ReleaseNumber release) {
        Stage current = Stage.UNBORN;
        for (Stage stage : stages) {
            current = stage.minor <= release.minor() ? stage : current;
        }
        return current;
    }

    @Override
    public String toString() {
        return spelling;
    }

    record Stage(int minor, boolean isOn, boolean isLocked) {
        static final Stage UNBORN = off(0);

        static Stage off(int minor) {
            return new Stage(minor, false, false);
        }

        static Stage on(int minor) {
            return new Stage(minor, true, false);
        }

        static Stage lockedOn(int minor) {
            return new Stage(minor, true, true);
        }
    }
}
