package dev.fieldwise.handler.internal.kinds;

import dev.fieldwise.handler.internal.kinds.admissionregistration.MutatingWebhookConfigurations;
import dev.fieldwise.handler.internal.kinds.admissionregistration.ValidatingAdmissionPolicies;
import dev.fieldwise.handler.internal.kinds.admissionregistration.ValidatingAdmissionPolicyBindings;
import dev.fieldwise.handler.internal.kinds.admissionregistration.ValidatingWebhookConfigurations;
import dev.fieldwise.handler.internal.kinds.apiextensions.CustomResourceDefinitions;
import dev.fieldwise.handler.internal.kinds.apiregistration.ApiServices;
import dev.fieldwise.handler.internal.kinds.apps.ControllerRevisions;
import dev.fieldwise.handler.internal.kinds.apps.DaemonSets;
import dev.fieldwise.handler.internal.kinds.apps.Deployments;
import dev.fieldwise.handler.internal.kinds.apps.ReplicaSets;
import dev.fieldwise.handler.internal.kinds.apps.StatefulSets;
import dev.fieldwise.handler.internal.kinds.authentication.SelfSubjectReviews;
import dev.fieldwise.handler.internal.kinds.authentication.TokenRequests;
import dev.fieldwise.handler.internal.kinds.authentication.TokenReviews;
import dev.fieldwise.handler.internal.kinds.authorization.LocalSubjectAccessReviews;
import dev.fieldwise.handler.internal.kinds.authorization.SelfSubjectAccessReviews;
import dev.fieldwise.handler.internal.kinds.authorization.SelfSubjectRulesReviews;
import dev.fieldwise.handler.internal.kinds.authorization.SubjectAccessReviews;
import dev.fieldwise.handler.internal.kinds.autoscaling.HorizontalPodAutoscalers;
import dev.fieldwise.handler.internal.kinds.autoscaling.Scales;
import dev.fieldwise.handler.internal.kinds.batch.CronJobs;
import dev.fieldwise.handler.internal.kinds.batch.Jobs;
import dev.fieldwise.handler.internal.kinds.certificates.CertificateSigningRequests;
import dev.fieldwise.handler.internal.kinds.coordination.Leases;
import dev.fieldwise.handler.internal.kinds.core.Bindings;
import dev.fieldwise.handler.internal.kinds.core.ConfigMaps;
import dev.fieldwise.handler.internal.kinds.core.CoreEvents;
import dev.fieldwise.handler.internal.kinds.core.EndpointsStrategy;
import dev.fieldwise.handler.internal.kinds.core.LimitRanges;
import dev.fieldwise.handler.internal.kinds.core.Namespaces;
import dev.fieldwise.handler.internal.kinds.core.Nodes;
import dev.fieldwise.handler.internal.kinds.core.PersistentVolumeClaims;
import dev.fieldwise.handler.internal.kinds.core.PersistentVolumes;
import dev.fieldwise.handler.internal.kinds.core.PodTemplates;
import dev.fieldwise.handler.internal.kinds.core.Pods;
import dev.fieldwise.handler.internal.kinds.core.ReplicationControllers;
import dev.fieldwise.handler.internal.kinds.core.ResourceQuotas;
import dev.fieldwise.handler.internal.kinds.core.Secrets;
import dev.fieldwise.handler.internal.kinds.core.ServiceAccounts;
import dev.fieldwise.handler.internal.kinds.core.Services;
import dev.fieldwise.handler.internal.kinds.discovery.EndpointSlices;
import dev.fieldwise.handler.internal.kinds.events.Events;
import dev.fieldwise.handler.internal.kinds.flowcontrol.FlowSchemas;
import dev.fieldwise.handler.internal.kinds.flowcontrol.PriorityLevelConfigurations;
import dev.fieldwise.handler.internal.kinds.networking.IngressClasses;
import dev.fieldwise.handler.internal.kinds.networking.Ingresses;
import dev.fieldwise.handler.internal.kinds.networking.IpAddresses;
import dev.fieldwise.handler.internal.kinds.networking.NetworkPolicies;
import dev.fieldwise.handler.internal.kinds.networking.ServiceCidrs;
import dev.fieldwise.handler.internal.kinds.node.RuntimeClasses;
import dev.fieldwise.handler.internal.kinds.policy.Evictions;
import dev.fieldwise.handler.internal.kinds.policy.PodDisruptionBudgets;
import dev.fieldwise.handler.internal.kinds.rbac.ClusterRoleBindings;
import dev.fieldwise.handler.internal.kinds.rbac.ClusterRoles;
import dev.fieldwise.handler.internal.kinds.rbac.RoleBindings;
import dev.fieldwise.handler.internal.kinds.rbac.Roles;
import dev.fieldwise.handler.internal.kinds.resource.DeviceClasses;
import dev.fieldwise.handler.internal.kinds.resource.ResourceClaimTemplates;
import dev.fieldwise.handler.internal.kinds.resource.ResourceClaims;
import dev.fieldwise.handler.internal.kinds.resource.ResourceSlices;
import dev.fieldwise.handler.internal.kinds.scheduling.PriorityClasses;
import dev.fieldwise.handler.internal.kinds.storage.CsiDrivers;
import dev.fieldwise.handler.internal.kinds.storage.CsiNodes;
import dev.fieldwise.handler.internal.kinds.storage.CsiStorageCapacities;
import dev.fieldwise.handler.internal.kinds.storage.StorageClasses;
import dev.fieldwise.handler.internal.kinds.storage.VolumeAttachments;
import dev.fieldwise.handler.internal.kinds.storage.VolumeAttributesClasses;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.schema.Kind;
import java.util.Optional;

/** Finds the strategy of a kind. Its class is loaded only then. */
final class Strategies {
    private Strategies() {}

    /** It is empty for the kinds that a stock cluster does not serve. */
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
                    case "MutatingWebhookConfiguration.admissionregistration.k8s.io" ->
                        new MutatingWebhookConfigurations();
                    case "ValidatingAdmissionPolicy.admissionregistration.k8s.io" -> new ValidatingAdmissionPolicies();
                    case "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io" ->
                        new ValidatingAdmissionPolicyBindings();
                    case "ValidatingWebhookConfiguration.admissionregistration.k8s.io" ->
                        new ValidatingWebhookConfigurations();
                    case "CustomResourceDefinition.apiextensions.k8s.io" -> new CustomResourceDefinitions();
                    case "APIService.apiregistration.k8s.io" -> new ApiServices();
                    case "ControllerRevision.apps" -> new ControllerRevisions();
                    case "DaemonSet.apps" -> new DaemonSets();
                    case "Deployment.apps" -> new Deployments();
                    case "ReplicaSet.apps" -> new ReplicaSets();
                    case "StatefulSet.apps" -> new StatefulSets();
                    case "SelfSubjectReview.authentication.k8s.io" -> new SelfSubjectReviews();
                    case "TokenRequest.authentication.k8s.io" -> new TokenRequests();
                    case "TokenReview.authentication.k8s.io" -> new TokenReviews();
                    case "LocalSubjectAccessReview.authorization.k8s.io" -> new LocalSubjectAccessReviews();
                    case "SelfSubjectAccessReview.authorization.k8s.io" -> new SelfSubjectAccessReviews();
                    case "SelfSubjectRulesReview.authorization.k8s.io" -> new SelfSubjectRulesReviews();
                    case "SubjectAccessReview.authorization.k8s.io" -> new SubjectAccessReviews();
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
                    case "ClusterRole.rbac.authorization.k8s.io" -> new ClusterRoles();
                    case "ClusterRoleBinding.rbac.authorization.k8s.io" -> new ClusterRoleBindings();
                    case "Role.rbac.authorization.k8s.io" -> new Roles();
                    case "RoleBinding.rbac.authorization.k8s.io" -> new RoleBindings();
                    case "DeviceClass.resource.k8s.io" -> new DeviceClasses();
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
