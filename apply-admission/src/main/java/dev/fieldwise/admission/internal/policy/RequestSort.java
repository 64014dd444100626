package dev.fieldwise.admission.internal.policy;

import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionReview;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Set;

/**
 * All that a resource rule asks of a request, but for its name.
 *
 * @param versions each {@code apiVersion} that leads to the same objects, the request's own first
 */
record RequestSort(
        List<String> versions,
        String resource,
        String subresource,
        AdmissionRequest.Action action,
        boolean isNamespaced) {
    private static final Set<String> NEVER_SHOWN = Set.of(
            "validatingadmissionpolicies.admissionregistration.k8s.io",
            "validatingadmissionpolicybindings.admissionregistration.k8s.io",
            "mutatingadmissionpolicies.admissionregistration.k8s.io",
            "mutatingadmissionpolicybindings.admissionregistration.k8s.io",
            "selfsubjectreviews.authentication.k8s.io",
            "tokenreviews.authentication.k8s.io",
            "localsubjectaccessreviews.authorization.k8s.io",
            "selfsubjectaccessreviews.authorization.k8s.io",
            "selfsubjectrulesreviews.authorization.k8s.io",
            "subjectaccessreviews.authorization.k8s.io");

    static RequestSort of(AdmissionRequest request) {
        AdmissionReview review = request.review();
        return new RequestSort(
                review.equivalentVersions(),
                review.resource(),
                request.subresource(),
                request.action(),
                request.kind().namespaced());
    }

    /** No policy can lock itself in, or stand in the way of a review. */
    boolean isSeenByPolicies() {
        return !NEVER_SHOWN.contains(resource + "." + group());
    }

    boolean isSeenByWebhooks() {
        return !group().equals(Policy.GROUP);
    }

    private String group() {
        return Kind.groupOf(versions.get(0));
    }
}
