package dev.fieldwise.admission.internal.classes;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.Optional;

/** Gives a new Pod the overhead of its RuntimeClass, and sends it to that class's nodes. */
public final class Runtimes implements AdmissionController {
    private static final JsonPointer OVERHEAD = JsonPointer.compile("/spec/overhead");

    @Override
    public boolean handles(AdmissionRequest request) {
        return request.creates("", "Pod");
    }

    @Override
    public void mutate(AdmissionRequest request) {
        ObjectNode spec = request.object().withObjectProperty("spec");
        if (!spec.has("runtimeClassName")) {
            return;
        }
        Lookup<JsonNode> found = classOf(request);
        if (found instanceof ClusterView.Absent) {
            request.forbid(
                    Code.ADMISSION, JsonPointer.compile("/spec/runtimeClassName"), "there is no " + title(request));
        }
        found.known().ifPresent(runtime -> {
            Members.putDefault(spec, "overhead", runtime.at("/overhead/podFixed"));
            if (runtime.has("overhead")) {
                checkOverhead(request, runtime);
            }
            JsonNodes.forEachEntry(
                    runtime.at("/scheduling/nodeSelector"), (label, value) -> select(request, label, value));
            if (runtime.has("scheduling")) {
                spec.set(
                        "tolerations",
                        Tolerations.union(spec.path("tolerations"), runtime.at("/scheduling/tolerations")));
            }
        });
    }

    /** A policy or a plugin may have set the overhead since. Even an empty one counts. */
    @Override
    public void validate(AdmissionRequest request) {
        Optional<JsonNode> runtime = request.object().path("spec").has("runtimeClassName")
                ? classOf(request).known()
                : Optional.of(MissingNode.getInstance());
        if (runtime.isPresent() && runtime.get().has("overhead")) {
            checkOverhead(request, runtime.get());
        } else if (runtime.isPresent()
                && (request.object().at(OVERHEAD).isObject()
                        || request.body().at(OVERHEAD).isObject())) {
            request.forbid(Code.ADMISSION, OVERHEAD, "must be left out, since only a RuntimeClass sets it");
        }
    }

    private static void checkOverhead(AdmissionRequest request, JsonNode runtime) {
        JsonNode given = request.object().at(OVERHEAD);
        JsonNode fixed = runtime.at("/overhead/podFixed");
        boolean isSame = given.size() == fixed.size()
                && fixed.properties().stream()
                        .allMatch(each -> given.has(each.getKey())
                                && Quantity.sameAmount(
                                        given.path(each.getKey()).asText(),
                                        each.getValue().asText()));
        if (!isSame) {
            request.forbid(Code.ADMISSION, OVERHEAD, "must be left out, or be that of the " + title(request));
        }
    }

    private static void select(AdmissionRequest request, String label, JsonNode value) {
        ObjectNode selector = request.object().withObject("/spec/nodeSelector");
        Members.putDefault(selector, label, value);
        if (!selector.path(label).equals(value)) {
            request.forbid(
                    Code.ADMISSION,
                    JsonPointer.compile("/spec/nodeSelector").appendProperty(label),
                    "must be " + value + ", as in the " + title(request));
        }
    }

    private static Lookup<JsonNode> classOf(AdmissionRequest request) {
        return request.get("node.k8s.io/v1", "RuntimeClass", "", nameIn(request));
    }

    private static String title(AdmissionRequest request) {
        return "RuntimeClass " + nameIn(request);
    }

    private static String nameIn(AdmissionRequest request) {
        return request.object().at("/spec/runtimeClassName").asText();
    }
}
