package dev.fieldwise.admission.internal.podsecurity;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.admission.internal.podsecurity.Controls.Violation;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Fault;
import dev.fieldwise.model.Code;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Refuses a namespace's misspelt labels of Pod Security, and warns of the Pods that a stricter level would refuse. */
public final class NamespaceSecurity implements AdmissionController {
    @Override
    public boolean handles(AdmissionRequest request) {
        return request.isFor("", "Namespace")
                && request.action() != Action.DELETE
                && request.subresource().isEmpty();
    }

    @Override
    public void validate(AdmissionRequest request) {
        SecurityLabels labels = SecurityLabels.of(request.object());
        SecurityLabels before = SecurityLabels.of(request.old());
        List<Fault> faults = labels.faults();
        boolean isAsBefore = faults.equals(before.faults())
                && faults.stream()
                        .allMatch(fault -> request.object()
                                .at(fault.place())
                                .equals(request.old().at(fault.place())));
        if (!faults.isEmpty() && !isAsBefore) {
            request.deny(422, Code.POD_SECURITY, faults);
        } else if (request.action() == Action.UPDATE && mayRefuseMore(labels.enforced(), before.enforced())) {
            warnOfPods(request, labels.enforced());
        }
    }

    private static boolean mayRefuseMore(Standard standard, Standard before) {
        return !standard.allowsAll()
                && (standard.minor() != before.minor() || standard.level().isStricterThan(before.level()));
    }

    /** Pods that break the same controls share a warning. */
    private static void warnOfPods(AdmissionRequest request, Standard standard) {
        Map<String, SortedSet<String>> podsByControls = new TreeMap<>();
        for (JsonNode pod : request.list("v1", "Pod", request.name())) {
            String controls = Controls.brokenBy(
                            Setting.root(pod), standard, request.features().release())
                    .stream()
                    .map(Violation::control)
                    .distinct()
                    .collect(joining(", "));
            if (!controls.isEmpty()) {
                podsByControls
                        .computeIfAbsent(controls, unused -> new TreeSet<>())
                        .add(pod.at("/metadata/name").asText());
            }
        }
        JsonPointer label = SecurityLabels.placeOf("enforce");
        if (!podsByControls.isEmpty()) {
            request.warn(
                    Code.POD_SECURITY,
                    label,
                    "some Pods of this namespace break " + standard + ", and could not be made again");
        }
        podsByControls.forEach((controls, pods) -> request.warn(
                Code.POD_SECURITY,
                label,
                "the Pod " + pods.first()
                        + (pods.size() == 1 ? " breaks " : " and " + (pods.size() - 1) + " more break ")
                        + "the controls on " + controls));
    }
}
