package dev.fieldwise.admission.internal.classes;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;

/**
 * Gives a new object that names no class the cluster's default one.
 *
 * @param oldAnnotation names a class, as objects did before they had the field
 * @param marks the annotations that make a class the default
 */
public record DefaultClass(
        String group,
        String kind,
        String field,
        String oldAnnotation,
        String classVersion,
        String classKind,
        List<String> marks)
        implements AdmissionController {
    public static final DefaultClass STORAGE = new DefaultClass(
            "",
            "PersistentVolumeClaim",
            "storageClassName",
            "volume.beta.kubernetes.io/storage-class",
            "storage.k8s.io/v1",
            "StorageClass",
            List.of("storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"));

    public static final DefaultClass INGRESS = new DefaultClass(
            "networking.k8s.io",
            "Ingress",
            "ingressClassName",
            "kubernetes.io/ingress.class",
            "networking.k8s.io/v1",
            "IngressClass",
            List.of("ingressclass.kubernetes.io/is-default-class"));

    /** Sorts after any time, since a class that has none is yet to be created. */
    private static final String NOT_YET = "~";

    @Override
    public boolean handles(AdmissionRequest request) {
        return request.creates(group, kind);
    }

    /** Of several defaults the newest wins, and then the first by name. */
    @Override
    public void mutate(AdmissionRequest request) {
        if (classOf(request.object()).isMissingNode()) {
            request.list(classVersion, classKind, "").stream()
                    .map(each -> each.path("metadata"))
                    .filter(each -> marks.stream()
                            .anyMatch(mark ->
                                    Members.text(each.path("annotations"), mark).equals("true")))
                    .min(comparing(
                                    (JsonNode each) ->
                                            each.path("creationTimestamp").asText(NOT_YET),
                                    reverseOrder())
                            .thenComparing(each -> Members.text(each, "name")))
                    .ifPresent(chosen ->
                            request.object().withObjectProperty("spec").put(field, Members.text(chosen, "name")));
        }
    }

    JsonNode classOf(JsonNode object) {
        JsonNode annotated = object.path("metadata").path("annotations").path(oldAnnotation);
        return annotated.isMissingNode() ? object.path("spec").path(field) : annotated;
    }
}
