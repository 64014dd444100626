package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodLevelDefaults;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a write through a Pod's {@code resize} may change: the cpu and memory of its containers and sidecars. */
final class PodResizes {
    private static final List<String> LISTS = List.of("containers", "initContainers");
    private static final String ONLY_COMPUTE = "a resize can change only cpu and memory";

    /** Before, a resize took only the ordinary containers that it knew by name, with their policies, and marked the status. */
    private static final Feature SIDECARS_RESIZE = Feature.since(33);

    /** In the one release between, a memory limit could be added or lowered only with a restart. */
    private static final Feature MEMORY_SHRINKS_IN_PLACE = Feature.since(34);

    private PodResizes() {}

    static void prepare(PendingWrite write, Features features) {
        JsonNode wanted = write.object().path("spec");
        write.revert();
        ObjectNode spec = write.object().withObjectProperty("spec");
        if (!features.has(SIDECARS_RESIZE)) {
            propose(wanted, write.object());
            return;
        }
        LISTS.forEach(list -> takeContainers(list, wanted, spec));
        if (features.has(FeatureGate.IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING)) {
            Members.copy("resources", wanted, spec);
        }
        if (features.has(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING_MEMORY_BACKED_VOLUMES)) {
            takeSizeLimits(wanted, spec);
        }
        PodLevelDefaults.fillAfterAdmission(spec, features);
    }

    /** A list that has gained, lost or moved a container is taken whole, to be refused. */
    private static void takeContainers(String list, JsonNode wanted, ObjectNode spec) {
        if (!Members.textsOf(wanted.path(list), "name").equals(Members.textsOf(spec.path(list), "name"))) {
            Members.copy(list, wanted, spec);
            return;
        }
        List<ObjectNode> containers = Members.maps(spec.path(list));
        for (int index = 0; index < containers.size(); index++) {
            takeResources(wanted.path(list).path(index), containers.get(index));
        }
    }

    private static void propose(JsonNode wanted, ObjectNode pod) {
        for (ObjectNode container : Members.maps(pod.at("/spec/containers"))) {
            JsonNode before = container.path("resources");
            namesake(container, wanted.path("containers")).ifPresent(other -> takeResources(other, container));
            if (container.path("resources").has("requests")
                    && !container.path("resources").equals(before)) {
                pod.withObjectProperty("status").put("resize", "Proposed");
            }
        }
    }

    private static void takeResources(JsonNode wanted, ObjectNode container) {
        Members.copy("resources", wanted, container);
        Members.copy("resizePolicy", wanted, container);
    }

    private static void takeSizeLimits(JsonNode wanted, ObjectNode spec) {
        for (ObjectNode volume : DisabledFields.holders(spec, "volumes.emptyDir")) {
            namesake(volume, wanted.path("volumes"))
                    .ifPresent(other ->
                            Members.copy("sizeLimit", other.path("emptyDir"), volume.withObjectProperty("emptyDir")));
        }
    }

    private static Optional<JsonNode> namesake(JsonNode item, JsonNode list) {
        return JsonNodes.values(list)
                .filter(other -> other.path("name").equals(item.path("name")))
                .findFirst();
    }

    static void validate(Field pod) {
        Field spec = pod.get("spec");
        if (!isResizable(pod) || !LISTS.stream().allMatch(list -> keepsContainers(spec.get(list)))) {
            return;
        }
        PodSpecs.validatePod(pod);
        if (!PodAdmission.qualityOfService(spec.json(), pod.features())
                .equals(PodAdmission.qualityOfService(spec.old().json(), pod.features()))) {
            spec.invalid("a resize may not change the Pod's QoS class");
        }
        pod.at("status.containerStatuses").items().stream()
                .filter(status -> status.at("state.running").isSet())
                .limit(1)
                .filter(status -> !status.get("resources").isSet())
                .forEach(status -> spec.report(Reason.FORBIDDEN, "the Pod's node does not support resizing"));
        spec.get("containers").items().forEach(container -> validateContainer(container, spec));
        for (Field container : spec.get("initContainers").items()) {
            if (container.get("restartPolicy").is("Always")
                    || pod.isOn(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING_INIT_CONTAINERS)) {
                validateContainer(container, spec);
            } else if (container.changed()) {
                refuse(container, spec, "of the init containers, only a sidecar can be resized");
            }
        }
        validateAmounts(spec.get("resources"), spec);
        for (Field volume : spec.get("volumes").items()) {
            Field limit = volume.at("emptyDir.sizeLimit");
            if (limit.changed()
                    && !(limit.isSet()
                            && limit.old().isSet()
                            && volume.at("emptyDir.medium").is("Memory"))) {
                refuse(limit, spec, "a resize can only change the sizeLimit that an emptyDir in memory has");
            }
        }
    }

    private static boolean isResizable(Field pod) {
        List<Field> obstacles = Stream.of(
                        pod.at("metadata.annotations").get(PodAnnotations.MIRROR),
                        pod.at("spec.resources"),
                        pod.at("spec.os.name"))
                .filter(field -> field.isSet() && !(field.name().equals("name") && field.is("linux")))
                .filter(field -> !(field.name().equals("resources")
                        && pod.isOn(FeatureGate.IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING)))
                .toList();
        obstacles.forEach(field -> field.causeAt("[]").report(Reason.FORBIDDEN, "such a Pod cannot be resized"));
        return obstacles.isEmpty();
    }

    private static boolean keepsContainers(Field containers) {
        List<String> before = containers.old().textsOf("name");
        List<Field> after = containers.items();
        if (before.size() != after.size()) {
            containers.as(Reason.FORBIDDEN).reportChange("a resize can neither add nor remove a container");
            return false;
        }
        for (int index = 0; index < before.size(); index++) {
            Field name = after.get(index).get("name");
            if (!name.is(before.get(index))) {
                name.report(Reason.FORBIDDEN, "a resize can neither rename nor move a container");
            }
        }
        return before.equals(containers.textsOf("name"));
    }

    private static void validateContainer(Field container, Field spec) {
        validateAmounts(container.get("resources"), spec);
        if (!spec.isOn(SIDECARS_RESIZE)) {
            return;
        }
        container.changedExcept("resources").forEach(field -> refuse(field, spec, ONLY_COMPUTE));
        if (!spec.isOn(MEMORY_SHRINKS_IN_PLACE) && !restartsForMemory(container)) {
            Field limit = container.at("resources.limits").get("memory").as(Reason.FORBIDDEN);
            limit.must(
                    limit.old().isSet() && limit.amount().compareTo(limit.old().amount()) >= 0,
                    "can be added or lowered only if the resizePolicy for memory is RestartContainer");
        }
    }

    private static boolean restartsForMemory(Field container) {
        return container.get("resizePolicy").items().stream()
                .anyMatch(policy -> policy.get("resourceName").is("memory")
                        && policy.get("restartPolicy").is("RestartContainer"));
    }

    private static void validateAmounts(Field resources, Field spec) {
        List<Field> fixed = new ArrayList<>(resources.changedExcept("requests", "limits"));
        for (Field amounts : List.of(resources.get("requests"), resources.get("limits"))) {
            if (PodDefaults.COMPUTE.stream()
                    .map(amounts::get)
                    .anyMatch(amount -> amount.old().isSet() && !amount.isSet())) {
                amounts.as(Reason.FORBIDDEN).reportChange("a resize cannot remove cpu or memory");
            }
            fixed.addAll(amounts.changedExcept("cpu", "memory"));
        }
        fixed.forEach(field -> refuse(field, spec, ONLY_COMPUTE));
    }

    private static void refuse(Field field, Field spec, String message) {
        field.causeAt(spec).as(Reason.FORBIDDEN).reportChange(message);
    }
}
