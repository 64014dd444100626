package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Paths in a PodSpec, where a first step of {@code *} stands for every list of containers. */
final class PodPaths {
    private static final List<String> CONTAINERS = List.of("initContainers", "containers", "ephemeralContainers");

    private PodPaths() {}

    static List<String> expand(String... paths) {
        List<String> expanded = new ArrayList<>();
        for (String path : paths) {
            if (path.startsWith("*")) {
                for (String list : CONTAINERS) {
                    expanded.add(list.concat(path.substring(1)));
                }
            } else {
                expanded.add(path);
            }
        }
        return expanded;
    }

    /** The records that have the last field of the path. */
    static List<ObjectNode> holders(JsonNode spec, String path) {
        List<ObjectNode> holders = new ArrayList<>(0);
        for (String each : expand(path)) {
            holders.addAll(DisabledFields.holders(spec, each));
        }
        return holders;
    }

    /** Whether a value at the path passes the test. */
    static boolean any(JsonNode spec, String path, Predicate<JsonNode> test) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        return holders(spec, path).stream().map(holder -> holder.get(name)).anyMatch(test);
    }

    static boolean isInAnyContainer(JsonNode spec, Predicate<JsonNode> test) {
        for (String list : CONTAINERS) {
            for (JsonNode container : spec.path(list)) {
                if (test.test(container)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The paths of a field such as {@code httpGet.protocol} in every probe and hook. */
    static String[] ofAction(String field) {
        return new String[] {
            "*.livenessProbe.".concat(field),
            "*.readinessProbe.".concat(field),
            "*.startupProbe.".concat(field),
            "*.lifecycle.postStart.".concat(field),
            "*.lifecycle.preStop.".concat(field)
        };
    }
}
