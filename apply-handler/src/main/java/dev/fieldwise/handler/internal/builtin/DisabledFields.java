package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.typed.RecordType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops the fields of features that a stock cluster leaves off. One that the live object uses is evidently on, and stays. */
final class DisabledFields {
    private final RecordType root;
    private final JsonNode old;
    private final Consumer<String> warnings;

    private DisabledFields(RecordType root, JsonNode old, Consumer<String> warnings) {
        this.root = root;
        this.old = old;
        this.warnings = warnings;
    }

    static void drop(RecordType root, Revision revision, Consumer<String> warnings) {
        DisabledFields disabled = new DisabledFields(root, revision.before(), warnings);
        root.visitRecords(revision.object(), Place.root(), (type, record, place) -> disabled.dropFrom(type, record));
    }

    private void dropFrom(RecordType type, ObjectNode record) {
        for (Iterator<String> names = record.fieldNames(); names.hasNext(); ) {
            String name = names.next();
            if (type.field(name).facts().neverStored() && goes(name, type, record, each -> each.has(name))) {
                names.remove();
            }
        }
        switch (type.name()) {
            case "core.v1.PodSpec" -> dropFromPod(type, record);
            case "core.v1.Container" -> {
                Predicate<JsonNode> onlyStopSignal =
                        container -> container.path("lifecycle").size() == 1
                                && container.path("lifecycle").has("stopSignal");
                if (goes("stopSignal", type, record, onlyStopSignal)) {
                    record.remove("lifecycle");
                }
            }
            case "core.v1.PersistentVolumeClaim" -> {
                Predicate<JsonNode> crossesNamespaces = claim ->
                        !claim.at("/spec/dataSourceRef/namespace").asText().isEmpty();
                if (root.name().equals(type.name())
                        && goes("a dataSourceRef with a namespace", type, record, crossesNamespaces)) {
                    record.withObjectProperty("spec").remove("dataSourceRef");
                }
            }
            default -> {}
        }
    }

    private void dropFromPod(RecordType type, ObjectNode pod) {
        if (goes(
                "a restartPolicy other than a sidecar's",
                type,
                pod,
                each -> !withOwnRestartPolicy(each).isEmpty())) {
            withOwnRestartPolicy(pod).forEach(container -> container.remove("restartPolicy"));
        }
        if (goes(
                "an image volume",
                type,
                pod,
                each -> each.path("volumes").valueStream().anyMatch(volume -> volume.has("image")))) {
            Set<JsonNode> names = pod.path("volumes")
                    .valueStream()
                    .filter(volume -> volume.has("image"))
                    .map(volume -> volume.path("name"))
                    .collect(Collectors.toSet());
            pod.withArrayProperty("volumes").removeIf(volume -> names.contains(volume.path("name")));
            pod.findValues("volumeMounts")
                    .forEach(mounts -> ((ArrayNode) mounts).removeIf(mount -> names.contains(mount.path("name"))));
        }
    }

    private static List<ObjectNode> withOwnRestartPolicy(JsonNode pod) {
        Stream<ObjectNode> notSidecars = Members.maps(pod.path("initContainers")).stream()
                .filter(init -> !Members.text(init, "restartPolicy").equals("Always"));
        return Stream.concat(notSidecars, Members.maps(pod.path("containers")).stream())
                .filter(container -> container.has("restartPolicy"))
                .toList();
    }

    /** Whether a record uses a feature that no record of its type in the old object does. If so, the user is told. */
    private boolean goes(String feature, RecordType type, JsonNode record, Predicate<JsonNode> uses) {
        if (!uses.test(record)) {
            return false;
        }
        List<JsonNode> earlier = new ArrayList<>();
        root.visitRecords(old, Place.root(), (each, value, place) -> {
            if (each.name().equals(type.name())) {
                earlier.add(value);
            }
        });
        boolean isOn = earlier.stream().anyMatch(uses);
        if (!isOn) {
            warnings.accept(feature + " is dropped, since its feature is off in a stock cluster");
        }
        return !isOn;
    }
}
