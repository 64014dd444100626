package dev.fieldwise.admission.internal.classes;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.kinds.internal.scheduling.PriorityClasses;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import java.util.Comparator;
import java.util.List;

/** Gives a new Pod the priority of its class, and lets only one class be the default. */
public final class Priorities implements AdmissionController {
    private static final String GROUP = "scheduling.k8s.io";
    private static final String KIND = "PriorityClass";

    @Override
    public boolean handles(AdmissionRequest request) {
        return request.creates("", "Pod") || (request.isFor(GROUP, KIND) && request.action() != Action.DELETE);
    }

    @Override
    public void mutate(AdmissionRequest request) {
        if (request.isFor(GROUP, KIND)) {
            return;
        }
        ObjectNode spec = request.object().withObjectProperty("spec");
        String name = Members.text(spec, "priorityClassName");
        Lookup<JsonNode> found = name.isEmpty() ? defaultClass(request) : named(request, name);
        if (found instanceof ClusterView.Absent && !name.isEmpty()) {
            request.forbid(
                    Code.ADMISSION,
                    JsonPointer.compile("/spec/priorityClassName"),
                    "there is no PriorityClass " + name);
        } else if (!(found instanceof ClusterView.Incomplete)) {
            JsonNode priorityClass = found.known().orElse(MissingNode.getInstance());
            Members.putDefault(spec, "priorityClassName", priorityClass.at("/metadata/name"));
            impose(
                    request,
                    "priority",
                    IntNode.valueOf(priorityClass.path("value").intValue()));
            impose(
                    request,
                    "preemptionPolicy",
                    TextNode.valueOf(priorityClass.path("preemptionPolicy").asText("PreemptLowerPriority")));
        }
    }

    @Override
    public void validate(AdmissionRequest request) {
        if (request.isFor(GROUP, KIND) && request.object().path("globalDefault").booleanValue()) {
            defaultClass(request)
                    .known()
                    .map(other -> other.at("/metadata/name").asText())
                    .filter(other -> !other.equals(request.name()))
                    .ifPresent(other -> request.forbid(
                            Code.ADMISSION,
                            JsonPointer.compile("/globalDefault"),
                            "the PriorityClass " + other + " is the default already"));
        }
    }

    private static void impose(AdmissionRequest request, String field, JsonNode value) {
        ObjectNode spec = request.object().withObjectProperty("spec");
        Members.putDefault(spec, field, value);
        if (!JsonValues.equal(spec.path(field), value)) {
            String name = Members.text(spec, "priorityClassName");
            request.forbid(
                    Code.ADMISSION,
                    JsonPointer.compile("/spec/" + field),
                    "must be left out, or be " + value.asText()
                            + (name.isEmpty()
                                    ? " for a Pod with no PriorityClass"
                                    : " as in the PriorityClass " + name));
        }
    }

    /** Every cluster has the system's classes, whether or not a view shows them. */
    private static Lookup<JsonNode> named(AdmissionRequest request, String name) {
        Long value = PriorityClasses.SYSTEM.get(name);
        return value == null
                ? request.get(GROUP + "/v1", KIND, "", name)
                : new ClusterView.Found<>(JsonNodeFactory.instance.objectNode().put("value", value));
    }

    /** Of several, which only a race leaves, it is the lowest. */
    private static Lookup<JsonNode> defaultClass(AdmissionRequest request) {
        Lookup<List<JsonNode>> all = request.lookUpAll(GROUP + "/v1", KIND, "");
        return all.known().orElse(List.of()).stream()
                .filter(each -> each.path("globalDefault").booleanValue())
                .min(Comparator.comparingInt(each -> each.path("value").intValue()))
                .<Lookup<JsonNode>>map(ClusterView.Found::new)
                .orElseGet(() -> all instanceof ClusterView.Incomplete<?> gap
                        ? new ClusterView.Unknown<>(gap.reason())
                        : new ClusterView.Absent<>());
    }
}
