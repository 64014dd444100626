package dev.fieldwise.kinds.internal.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Arithmetic on the maps of quantities that requests and limits are. */
public final class ResourceLists {
    private ResourceLists() {}

    /** Gives one such map the amounts that it lacks and another has. */
    public static void fillMissing(ObjectNode holder, String field, JsonNode source) {
        JsonNodes.forEachEntry(
                source, (resource, amount) -> Members.putDefault(holder.withObjectProperty(field), resource, amount));
    }

    /** The most that a pod's containers ever ask for at once, if any asks. Sidecars run beside all that start after them. */
    public static Optional<Quantity> peak(JsonNode pod, String field, String resource) {
        Quantity running = null;
        Quantity peak = null;
        for (JsonNode container : pod.path("initContainers")) {
            Quantity withThis = sum(running, amount(container, field, resource));
            running = Members.text(container, "restartPolicy").equals("Always") ? withThis : running;
            peak = max(peak, withThis);
        }
        for (JsonNode container : pod.path("containers")) {
            running = sum(running, amount(container, field, resource));
        }
        return Optional.ofNullable(max(running, peak));
    }

    /** All requests or all limits of a pod: its own where it has them, and else its containers' peak. */
    public static Map<String, Quantity> ofPod(JsonNode pod, String field) {
        Map<String, Quantity> amounts = new TreeMap<>();
        for (String list : List.of("initContainers", "containers")) {
            for (JsonNode container : pod.path(list)) {
                container
                        .path("resources")
                        .path(field)
                        .fieldNames()
                        .forEachRemaining(resource -> amounts.computeIfAbsent(
                                resource, unused -> peak(pod, field, resource).orElseThrow()));
            }
        }
        amounts.putAll(parse(pod.path("resources").path(field)));
        return amounts;
    }

    /** One such map, by name. */
    public static Map<String, Quantity> parse(JsonNode list) {
        Map<String, Quantity> amounts = new TreeMap<>();
        JsonNodes.forEachEntry(list, (resource, amount) -> amounts.put(resource, Quantity.parse(amount.asText())));
        return amounts;
    }

    /** One of the requests or limits of a container or pod. */
    public static @Nullable Quantity amount(JsonNode holder, String field, String resource) {
        JsonNode text = holder.path("resources").path(field).get(resource);
        return text == null ? null : Quantity.parse(text.asText());
    }

    private static @Nullable Quantity sum(@Nullable Quantity left, @Nullable Quantity right) {
        return left == null ? right : right == null ? left : left.plus(right);
    }

    private static @Nullable Quantity max(@Nullable Quantity left, @Nullable Quantity right) {
        return left == null || (right != null && right.exceeds(left)) ? right : left;
    }
}
