package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.kinds.internal.admissionregistration.AdmissionPolicies;
import dev.fieldwise.kinds.internal.admissionregistration.AdmissionPolicyBindings;
import dev.fieldwise.kinds.internal.admissionregistration.WebhookConfigurations;
import dev.fieldwise.kinds.internal.apiextensions.CustomResourceDefinitions;
import dev.fieldwise.kinds.internal.apiregistration.ApiServices;
import dev.fieldwise.kinds.internal.apps.ControllerRevisions;
import dev.fieldwise.kinds.internal.apps.DaemonSets;
import dev.fieldwise.kinds.internal.apps.Deployments;
import dev.fieldwise.kinds.internal.apps.ReplicaSets;
import dev.fieldwise.kinds.internal.apps.StatefulSets;
import dev.fieldwise.kinds.internal.autoscaling.HorizontalPodAutoscalers;
import dev.fieldwise.kinds.internal.autoscaling.Scales;
import dev.fieldwise.kinds.internal.batch.CronJobs;
import dev.fieldwise.kinds.internal.batch.Jobs;
import dev.fieldwise.kinds.internal.certificates.CertificateSigningRequests;
import dev.fieldwise.kinds.internal.coordination.Leases;
import dev.fieldwise.kinds.internal.core.Bindings;
import dev.fieldwise.kinds.internal.core.ConfigMaps;
import dev.fieldwise.kinds.internal.core.EndpointsStrategy;
import dev.fieldwise.kinds.internal.core.LimitRanges;
import dev.fieldwise.kinds.internal.core.Namespaces;
import dev.fieldwise.kinds.internal.core.Nodes;
import dev.fieldwise.kinds.internal.core.PersistentVolumeClaims;
import dev.fieldwise.kinds.internal.core.PersistentVolumes;
import dev.fieldwise.kinds.internal.core.PodTemplates;
import dev.fieldwise.kinds.internal.core.Pods;
import dev.fieldwise.kinds.internal.core.ReplicationControllers;
import dev.fieldwise.kinds.internal.core.ResourceQuotas;
import dev.fieldwise.kinds.internal.core.Secrets;
import dev.fieldwise.kinds.internal.core.ServiceAccounts;
import dev.fieldwise.kinds.internal.core.Services;
import dev.fieldwise.kinds.internal.discovery.EndpointSlices;
import dev.fieldwise.kinds.internal.events.CoreEvents;
import dev.fieldwise.kinds.internal.events.Events;
import dev.fieldwise.kinds.internal.flowcontrol.FlowSchemas;
import dev.fieldwise.kinds.internal.flowcontrol.PriorityLevelConfigurations;
import dev.fieldwise.kinds.internal.networking.IngressClasses;
import dev.fieldwise.kinds.internal.networking.Ingresses;
import dev.fieldwise.kinds.internal.networking.IpAddresses;
import dev.fieldwise.kinds.internal.networking.NetworkPolicies;
import dev.fieldwise.kinds.internal.networking.ServiceCidrs;
import dev.fieldwise.kinds.internal.node.RuntimeClasses;
import dev.fieldwise.kinds.internal.policy.Evictions;
import dev.fieldwise.kinds.internal.policy.PodDisruptionBudgets;
import dev.fieldwise.kinds.internal.rbac.RoleBindings;
import dev.fieldwise.kinds.internal.rbac.Roles;
import dev.fieldwise.kinds.internal.resource.DeviceClasses;
import dev.fieldwise.kinds.internal.resource.DeviceTaintRules;
import dev.fieldwise.kinds.internal.resource.ResourceClaimTemplates;
import dev.fieldwise.kinds.internal.resource.ResourceClaims;
import dev.fieldwise.kinds.internal.resource.ResourceSlices;
import dev.fieldwise.kinds.internal.review.Reviews;
import dev.fieldwise.kinds.internal.scheduling.PriorityClasses;
import dev.fieldwise.kinds.internal.storage.CsiDrivers;
import dev.fieldwise.kinds.internal.storage.CsiNodes;
import dev.fieldwise.kinds.internal.storage.CsiStorageCapacities;
import dev.fieldwise.kinds.internal.storage.StorageClasses;
import dev.fieldwise.kinds.internal.storage.VolumeAttachments;
import dev.fieldwise.kinds.internal.storage.VolumeAttributesClasses;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.schema.Kind;
import java.util.Optional;

/** Finds the strategy of a kind. Its class is loaded only then. */
final class Strategies {
    private Strategies() {}

    /** The gate without which a kind is not served. */
    static Optional<FeatureGate> gateOf(Kind kind) {
        return Optional.ofNullable(
                switch (kind.name()) {
                    case "ClusterTrustBundle" -> FeatureGate.CLUSTER_TRUST_BUNDLE;
                    case "DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice" ->
                        FeatureGate.DYNAMIC_RESOURCE_ALLOCATION;
                    case "DeviceTaintRule" -> FeatureGate.DRA_DEVICE_TAINT_RULES;
                    case "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding" ->
                        FeatureGate.MUTATING_ADMISSION_POLICY;
                    case "PodCertificateRequest" -> FeatureGate.POD_CERTIFICATE_REQUEST;
                    case "StorageVersionMigration" -> FeatureGate.STORAGE_VERSION_MIGRATOR;
                    case "VolumeAttributesClass" -> FeatureGate.VOLUME_ATTRIBUTES_CLASS;
                    default -> null;
                });
    }

    /** It is empty for the kinds of which no rule is known. */
    static Optional<Strategy> of(Kind kind) {
        return Optional.ofNullable(
                switch (kind.toString()) {
                    case "Binding" -> new Bindings();
                    case "ConfigMap" -> new ConfigMaps();
                    case "Endpoints" -> new EndpointsStrategy();
                    case "Event" -> new CoreEvents();
                    case "LimitRange" -> new LimitRanges();
                    case "Namespace" -> new Namespaces();
                    case "Node" -> new Nodes();
                    case "PersistentVolume" -> new PersistentVolumes();
                    case "PersistentVolumeClaim" -> new PersistentVolumeClaims();
                    case "Pod" -> new Pods();
                    case "PodTemplate" -> new PodTemplates();
                    case "ReplicationController" -> new ReplicationControllers();
                    case "ResourceQuota" -> new ResourceQuotas();
                    case "Secret" -> new Secrets();
                    case "Service" -> new Services();
                    case "ServiceAccount" -> new ServiceAccounts();
                    case "MutatingWebhookConfiguration.admissionregistration.k8s.io" -> WebhookConfigurations.MUTATING;
                    case "ValidatingAdmissionPolicy.admissionregistration.k8s.io" -> new AdmissionPolicies(false);
                    case "MutatingAdmissionPolicy.admissionregistration.k8s.io" -> new AdmissionPolicies(true);
                    case "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io" ->
                        new AdmissionPolicyBindings(false);
                    case "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io" ->
                        new AdmissionPolicyBindings(true);
                    case "ValidatingWebhookConfiguration.admissionregistration.k8s.io" ->
                        WebhookConfigurations.VALIDATING;
                    case "CustomResourceDefinition.apiextensions.k8s.io" -> new CustomResourceDefinitions();
                    case "APIService.apiregistration.k8s.io" -> new ApiServices();
                    case "ControllerRevision.apps" -> new ControllerRevisions();
                    case "DaemonSet.apps" -> new DaemonSets();
                    case "Deployment.apps" -> new Deployments();
                    case "ReplicaSet.apps" -> new ReplicaSets();
                    case "StatefulSet.apps" -> new StatefulSets();
                    case "SelfSubjectReview.authentication.k8s.io" -> Reviews.SELF_SUBJECT;
                    case "TokenRequest.authentication.k8s.io" -> Reviews.TOKEN_REQUEST;
                    case "TokenReview.authentication.k8s.io" -> Reviews.TOKEN;
                    case "LocalSubjectAccessReview.authorization.k8s.io" -> Reviews.LOCAL_SUBJECT_ACCESS;
                    case "SelfSubjectAccessReview.authorization.k8s.io" -> Reviews.SELF_SUBJECT_ACCESS;
                    case "SelfSubjectRulesReview.authorization.k8s.io" -> Reviews.SELF_SUBJECT_RULES;
                    case "SubjectAccessReview.authorization.k8s.io" -> Reviews.SUBJECT_ACCESS;
                    case "HorizontalPodAutoscaler.autoscaling" -> new HorizontalPodAutoscalers();
                    case "Scale.autoscaling" -> new Scales();
                    case "CronJob.batch" -> new CronJobs();
                    case "Job.batch" -> new Jobs();
                    case "CertificateSigningRequest.certificates.k8s.io" -> new CertificateSigningRequests();
                    case "Lease.coordination.k8s.io" -> new Leases();
                    case "EndpointSlice.discovery.k8s.io" -> new EndpointSlices();
                    case "Event.events.k8s.io" -> new Events();
                    case "FlowSchema.flowcontrol.apiserver.k8s.io" -> new FlowSchemas();
                    case "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io" -> new PriorityLevelConfigurations();
                    case "IPAddress.networking.k8s.io" -> new IpAddresses();
                    case "Ingress.networking.k8s.io" -> new Ingresses();
                    case "IngressClass.networking.k8s.io" -> new IngressClasses();
                    case "NetworkPolicy.networking.k8s.io" -> new NetworkPolicies();
                    case "ServiceCIDR.networking.k8s.io" -> new ServiceCidrs();
                    case "RuntimeClass.node.k8s.io" -> new RuntimeClasses();
                    case "Eviction.policy" -> new Evictions();
                    case "PodDisruptionBudget.policy" -> new PodDisruptionBudgets();
                    case "ClusterRole.rbac.authorization.k8s.io" -> Roles.CLUSTER_WIDE;
                    case "ClusterRoleBinding.rbac.authorization.k8s.io" -> RoleBindings.CLUSTER_WIDE;
                    case "Role.rbac.authorization.k8s.io" -> Roles.NAMESPACED;
                    case "RoleBinding.rbac.authorization.k8s.io" -> RoleBindings.NAMESPACED;
                    case "DeviceClass.resource.k8s.io" -> new DeviceClasses();
                    case "DeviceTaintRule.resource.k8s.io" -> new DeviceTaintRules();
                    case "ResourceClaim.resource.k8s.io" -> new ResourceClaims();
                    case "ResourceClaimTemplate.resource.k8s.io" -> new ResourceClaimTemplates();
                    case "ResourceSlice.resource.k8s.io" -> new ResourceSlices();
                    case "PriorityClass.scheduling.k8s.io" -> new PriorityClasses();
                    case "CSIDriver.storage.k8s.io" -> new CsiDrivers();
                    case "CSINode.storage.k8s.io" -> new CsiNodes();
                    case "CSIStorageCapacity.storage.k8s.io" -> new CsiStorageCapacities();
                    case "StorageClass.storage.k8s.io" -> new StorageClasses();
                    case "VolumeAttachment.storage.k8s.io" -> new VolumeAttachments();
                    case "VolumeAttributesClass.storage.k8s.io" -> new VolumeAttributesClasses();
                    default -> null;
                });
    }
}
