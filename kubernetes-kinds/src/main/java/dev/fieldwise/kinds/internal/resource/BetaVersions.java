package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.stream.Stream;

/**
 * How v1beta1 differs from later versions: it has the fields of a request's {@code exactly} in the request itself, and all of
 * a device but its name under {@code basic}. The server names the causes of a refusal as in v1.
 */
final class BetaVersions {
    private static final String STABLE = "resource.k8s.io/v1";

    private static final String FIRST_BETA = "resource.k8s.io/v1beta1";
    private static final List<String> EXACT_FIELDS = List.of(
            "deviceClassName", "selectors", "allocationMode", "count", "adminAccess", "tolerations", "capacity");

    private static final Feature HAS_STABLE = Feature.since(34);

    /** Before, there was no v1beta2, and the causes were named as in v1beta1. */
    static final Feature HAS_SECOND_BETA = Feature.since(33);

    private BetaVersions() {}

    /** The beta versions default as the latest version does. */
    static String defaultedIn(String apiVersion, Features features) {
        if (!apiVersion.startsWith(STABLE + "beta") || !features.has(HAS_SECOND_BETA)) {
            return apiVersion;
        }
        return features.has(HAS_STABLE) ? STABLE : STABLE + "beta2";
    }

    static void convertRequests(ObjectNode object, String pointer, String apiVersion) {
        for (ObjectNode request : Members.maps(object.at(pointer))) {
            if (apiVersion.equals(FIRST_BETA)) {
                hoist(request, "exactly");
            } else {
                // v1beta1 has this field even in a request that lists subrequests.
                if (Members.text(request, "deviceClassName").isEmpty()) {
                    request.remove("deviceClassName");
                }
                nestExactFields(request);
            }
        }
    }

    static void convertSlice(ObjectNode slice, String apiVersion) {
        for (ObjectNode device : Members.maps(slice.at("/spec/devices"))) {
            hoist(device, "basic");
            if (apiVersion.equals(FIRST_BETA)) {
                ObjectNode basic = device.objectNode().setAll(device);
                device.retain("name").set("basic", basic.without("name"));
            }
        }
    }

    /** The record that has a request's class and count. It is not set if the request has none. */
    static Field exactly(Field request) {
        if (!request.isOn(HAS_SECOND_BETA)) {
            return request;
        }
        boolean isFlat = request.members().stream()
                .anyMatch(field ->
                        EXACT_FIELDS.contains(field.name()) && !field.json().equals(TextNode.valueOf("")));
        return isFlat ? request.causeAt(request, "exactly") : request.get("exactly");
    }

    /** The record that has all of a device but its name. */
    static Field details(Field device) {
        if (!device.isOn(HAS_SECOND_BETA)) {
            return device.get("basic");
        }
        return device.json().has("basic") ? device.get("basic").causeAt(device) : device;
    }

    static ObjectNode details(ObjectNode device) {
        return device.get("basic") instanceof ObjectNode basic ? basic : device;
    }

    /** The paths from a slice's spec to these fields of its devices, in any version. */
    static String[] devicePaths(String... fields) {
        return Stream.of(fields)
                .flatMap(field -> Stream.of("devices." + field, "devices.basic." + field))
                .toArray(String[]::new);
    }

    private static void hoist(ObjectNode record, String part) {
        if (record.remove(part) instanceof ObjectNode fields) {
            record.setAll(fields);
        }
    }

    private static void nestExactFields(ObjectNode request) {
        for (String field : EXACT_FIELDS) {
            if (request.has(field)) {
                request.withObjectProperty("exactly").set(field, request.remove(field));
            }
        }
    }
}
