package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a write through a Pod's {@code resize} may change: the cpu and memory of its containers and sidecars. */
final class PodResizes {
    private static final List<String> LISTS = List.of("containers", "initContainers");

    private PodResizes() {}

    /** A list that has gained, lost or moved a container is taken whole, to be refused. */
    static void prepare(PendingWrite write) {
        JsonNode wanted = write.object().path("spec");
        write.revert();
        ObjectNode spec = write.object().withObjectProperty("spec");
        for (String list : LISTS) {
            if (!Members.textsOf(wanted.path(list), "name").equals(Members.textsOf(spec.path(list), "name"))) {
                Members.copy(list, wanted, spec);
                continue;
            }
            List<ObjectNode> containers = Members.maps(spec.path(list));
            for (int index = 0; index < containers.size(); index++) {
                Members.copy("resources", wanted.path(list).path(index), containers.get(index));
                Members.copy("resizePolicy", wanted.path(list).path(index), containers.get(index));
            }
        }
    }

    static void validate(Field pod) {
        Field spec = pod.get("spec");
        if (!isResizable(pod) || !LISTS.stream().allMatch(list -> keepsContainers(spec.get(list)))) {
            return;
        }
        PodSpecs.validatePod(pod);
        if (!PodAdmission.qualityOfService(spec.json())
                .equals(PodAdmission.qualityOfService(spec.old().json()))) {
            spec.invalid("a resize may not change the Pod's QoS class");
        }
        pod.at("status.containerStatuses").items().stream()
                .filter(status -> status.at("state.running").isSet())
                .limit(1)
                .filter(status -> !status.get("resources").isSet())
                .forEach(status -> spec.report(Reason.FORBIDDEN, "the Pod's node does not support resizing"));
        spec.get("containers").items().forEach(container -> validateContainer(container, spec));
        for (Field container : spec.get("initContainers").items()) {
            if (container.get("restartPolicy").is("Always")) {
                validateContainer(container, spec);
            } else if (container.changed()) {
                refuse(container, spec, "of the init containers, only a sidecar can be resized");
            }
        }
    }

    private static boolean isResizable(Field pod) {
        List<Field> obstacles = Stream.of(
                        pod.at("metadata.annotations").get(PodAnnotations.MIRROR),
                        pod.at("spec.resources"),
                        pod.at("spec.os.name"))
                .filter(field -> field.isSet() && !(field.name().equals("name") && field.is("linux")))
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
        Field resources = container.get("resources");
        List<Field> fixed = new ArrayList<>(resources.changedExcept("requests", "limits"));
        fixed.addAll(container.changedExcept("resources"));
        for (Field amounts : List.of(resources.get("requests"), resources.get("limits"))) {
            if (PodDefaults.COMPUTE.stream()
                    .map(amounts::get)
                    .anyMatch(amount -> amount.old().isSet() && !amount.isSet())) {
                amounts.as(Reason.FORBIDDEN).reportChange("a resize cannot remove cpu or memory");
            }
            fixed.addAll(amounts.changedExcept("cpu", "memory"));
        }
        fixed.forEach(field -> refuse(field, spec, "a resize can change only cpu and memory"));
    }

    private static void refuse(Field field, Field spec, String message) {
        field.causeAt(spec).as(Reason.FORBIDDEN).reportChange(message);
    }
}
