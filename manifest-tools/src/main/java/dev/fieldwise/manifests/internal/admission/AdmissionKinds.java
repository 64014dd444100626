package dev.fieldwise.manifests.internal.admission;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ObjectId;
import java.util.List;
import java.util.stream.Stream;

/** The kinds that admission reads, beside the parameters of policies. */
public final class AdmissionKinds {
    private static final String REGISTRATION = "admissionregistration.k8s.io";

    public static final List<ObjectId> POLICIES = List.of(
            kind(REGISTRATION, "ValidatingAdmissionPolicy"),
            kind(REGISTRATION, "ValidatingAdmissionPolicyBinding"),
            kind(REGISTRATION, "MutatingAdmissionPolicy"),
            kind(REGISTRATION, "MutatingAdmissionPolicyBinding"));
    public static final List<ObjectId> WEBHOOKS = List.of(
            kind(REGISTRATION, "ValidatingWebhookConfiguration"), kind(REGISTRATION, "MutatingWebhookConfiguration"));
    public static final List<ObjectId> CLASSES = List.of(
            kind("storage.k8s.io", "StorageClass"),
            kind("networking.k8s.io", "IngressClass"),
            kind("scheduling.k8s.io", "PriorityClass"),
            kind("node.k8s.io", "RuntimeClass"));
    public static final List<ObjectId> IN_NAMESPACES = List.of(kind("", "LimitRange"), kind("", "ResourceQuota"));

    public static final List<ObjectId> ALL = Stream.of(
                    List.of(kind("", "Namespace")), IN_NAMESPACES, POLICIES, WEBHOOKS, CLASSES)
            .flatMap(List::stream)
            .toList();

    private AdmissionKinds() {}

    public static Target namespace(String name) {
        return new Target("v1", "Namespace", "", name);
    }

    private static ObjectId kind(String group, String name) {
        return new ObjectId(group, name, "", "");
    }
}
