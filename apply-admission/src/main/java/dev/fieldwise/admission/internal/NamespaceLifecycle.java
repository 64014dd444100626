package dev.fieldwise.admission.internal;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.model.Code;
import java.util.List;

/** Refuses a write to a namespace that is missing, and a new object in one that is being deleted. */
final class NamespaceLifecycle implements AdmissionController {
    private static final JsonPointer NAMESPACE = JsonPointer.compile("/metadata/namespace");

    @Override
    public boolean handles(AdmissionRequest request) {
        if (!request.kind().namespaced()
                || request.namespace().isEmpty()
                || request.action() == Action.DELETE
                || request.isFor("authorization.k8s.io", "LocalSubjectAccessReview")) {
            return false;
        }
        Lookup<JsonNode> namespace = namespaceOf(request);
        return namespace instanceof ClusterView.Absent
                || (request.action() == Action.CREATE
                        && namespace
                                .known()
                                .filter(known ->
                                        known.at("/status/phase").asText().equals("Terminating"))
                                .isPresent());
    }

    @Override
    public void mutate(AdmissionRequest request) {
        if (namespaceOf(request) instanceof ClusterView.Absent) {
            request.deny(
                    404,
                    Code.ADMISSION,
                    List.of(new AdmissionRequest.Fault(NAMESPACE, "there is no namespace " + request.namespace())));
        } else {
            request.forbid(
                    Code.ADMISSION,
                    NAMESPACE,
                    "the namespace " + request.namespace() + " is being deleted, and takes nothing new");
        }
    }

    private static Lookup<JsonNode> namespaceOf(AdmissionRequest request) {
        return request.get("v1", "Namespace", "", request.namespace());
    }
}
