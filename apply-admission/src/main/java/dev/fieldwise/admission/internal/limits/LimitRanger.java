package dev.fieldwise.admission.internal.limits;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Gives a Pod's containers the defaults of the namespace's LimitRanges, and holds Pods and claims to their bounds. */
public final class LimitRanger implements AdmissionController {
    private static final String ANNOTATION = "kubernetes.io/limit-ranger";
    private static final List<String> CONTAINER_LISTS = List.of("containers", "initContainers");

    @Override
    public boolean handles(AdmissionRequest request) {
        boolean isWhole = request.subresource().isEmpty() && request.action() != AdmissionRequest.Action.DELETE;
        boolean concerns =
                switch (request.kind().group().isEmpty() ? request.kind().name() : "") {
                    case "Pod" ->
                        isWhole
                                ? request.action() == AdmissionRequest.Action.CREATE
                                : request.subresource().equals("resize");
                    case "PersistentVolumeClaim" -> isWhole;
                    default -> false;
                };
        return concerns
                && !request.list("v1", "LimitRange", request.namespace()).isEmpty();
    }

    @Override
    public void mutate(AdmissionRequest request) {
        if (request.kind().name().equals("Pod")) {
            rangesFor(request).forEach(range -> fillDefaults(request.object(), range));
        }
    }

    @Override
    public void validate(AdmissionRequest request) {
        JsonNode spec = request.object().path("spec");
        String kind = request.kind().name();
        List<AdmissionRequest.Fault> faults = new ArrayList<>();
        for (JsonNode range : rangesFor(request)) {
            for (JsonNode item : range.at("/spec/limits")) {
                Bounds bounds = new Bounds(range.at("/metadata/name").asText(), item, faults);
                String type = Members.text(item, "type");
                if (kind.equals("Pod") && type.equals("Container")) {
                    for (String list : CONTAINER_LISTS) {
                        for (int i = 0; i < spec.path(list).size(); i++) {
                            bounds.check(
                                    "/spec/" + list + "/" + i + "/resources",
                                    spec.path(list).path(i).path("resources"));
                        }
                    }
                } else if (kind.equals("Pod") && type.equals(kind)) {
                    bounds.checkPod(spec);
                } else if (type.equals(kind)) {
                    bounds.checkClaim(spec);
                }
            }
        }
        if (!faults.isEmpty()) {
            request.deny(403, Code.LIMIT_RANGE, faults);
        }
    }

    /** An object that is being deleted must be able to lose its finalizers. */
    private static List<JsonNode> rangesFor(AdmissionRequest request) {
        return request.old().path("metadata").has("deletionTimestamp")
                ? List.of()
                : request.list("v1", "LimitRange", request.namespace());
    }

    private static void fillDefaults(ObjectNode pod, JsonNode range) {
        Map<String, JsonNode> requests = defaults(range, "defaultRequest");
        Map<String, JsonNode> limits = defaults(range, "default");
        StringJoiner filled = new StringJoiner("; ");
        for (String list : CONTAINER_LISTS) {
            for (ObjectNode container : Members.maps(pod.path("spec").path(list))) {
                String holder = (list.equals("containers") ? " for container " : " for init container ")
                        + Members.text(container, "name");
                fill(container, "requests", requests).ifPresent(names -> filled.add(names + " request" + holder));
                fill(container, "limits", limits).ifPresent(names -> filled.add(names + " limit" + holder));
            }
        }
        if (filled.length() > 0) {
            Members.metadata(pod)
                    .withObjectProperty("annotations")
                    .put(ANNOTATION, "LimitRanger plugin set: " + filled);
        }
    }

    private static Map<String, JsonNode> defaults(JsonNode range, String field) {
        Map<String, JsonNode> amounts = new TreeMap<>();
        for (JsonNode item : range.at("/spec/limits")) {
            if (Members.text(item, "type").equals("Container")) {
                JsonNodes.forEachEntry(item.path(field), amounts::put);
            }
        }
        return amounts;
    }

    /** Returns the names of the resources that the container lacked. */
    private static Optional<String> fill(ObjectNode container, String field, Map<String, JsonNode> defaults) {
        List<String> lacking = defaults.keySet().stream()
                .filter(resource -> !container.path("resources").path(field).has(resource))
                .toList();
        lacking.forEach(resource -> container.withObject("/resources/" + field).set(resource, defaults.get(resource)));
        return lacking.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", lacking));
    }
}
