package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The defaults of a PodSpec that depend on other fields. */
public final class PodDefaults {
    public static final List<String> COMPUTE = List.of("cpu", "memory");
    private static final String HOST_PART = "[a-zA-Z0-9](?:[-a-zA-Z0-9]*[a-zA-Z0-9])?";
    private static final String HOST = "(?:" + HOST_PART + "(?:\\." + HOST_PART + ")*|\\[[\\p{XDigit}:]+])(?::\\d+)?";
    private static final String PATH_PART = "[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*+";

    /** A well-formed name with the tag {@code latest}, or with neither a tag nor a digest. A bare hash is not one. */
    private static final Pattern LATEST_IMAGE =
            Pattern.compile("(?![a-f0-9]{64}$)(?![^:@]{256})(?![^:@/]{248,}(?:[:@]|$))(?:(?=[^/]*[.:A-Z][^/]*/)" + HOST
                    + "/)?" + PATH_PART + "(?:/" + PATH_PART + ")*+(?::latest(?:@sha256:[a-f0-9]{64})?)?");

    private static final int LONGEST_IMAGE = 400;

    private PodDefaults() {}

    /** Those of the spec at this path, in a Pod or a template. */
    public static void fill(Draft object, String path) {
        for (Draft spec : object.each(path)) {
            ObjectNode pod = spec.record();
            Members.putDefault(pod, "serviceAccountName", pod.path("serviceAccount"));
            if (pod.has("serviceAccountName")) {
                pod.set("serviceAccount", pod.get("serviceAccountName"));
            }
            for (String list : List.of("initContainers", "containers", "ephemeralContainers")) {
                spec.each(list).forEach(container -> fillPullPolicy(container, "imagePullPolicy", "image"));
            }
            spec.each("volumes").forEach(volume -> volume.fillIf(volume.record().size() == 1, "emptyDir"));
            if (spec.features().has(FeatureGate.IMAGE_VOLUME)) {
                spec.each("volumes.image").forEach(image -> fillPullPolicy(image, "pullPolicy", "reference"));
            }
        }
    }

    private static void fillPullPolicy(Draft holder, String policy, String image) {
        if (!holder.has(policy)) {
            holder.fill(policy, pullPolicy(Members.text(holder.record(), image)));
        }
    }

    /** Those that a Pod gets and a template does not. */
    public static void fillInPod(ObjectNode pod) {
        for (ObjectNode container : containers(pod)) {
            ResourceLists.fillMissing(
                    container.withObjectProperty("resources"), "requests", container.at("/resources/limits"));
            if (pod.path("hostNetwork").booleanValue()) {
                Members.maps(container.path("ports"))
                        .forEach(port -> Members.putDefault(port, "hostPort", port.path("containerPort")));
            }
        }
        if (pod.get("resources") instanceof ObjectNode whole && (whole.has("limits") || whole.has("requests"))) {
            fillResources(whole, pod);
        }
        if (pod.path("terminationGracePeriodSeconds").longValue() < 0) {
            pod.put("terminationGracePeriodSeconds", 1);
        }
    }

    /** A pod with limits of its own requests what its containers do, and else its limits. */
    private static void fillResources(ObjectNode whole, JsonNode pod) {
        for (ObjectNode container : containers(pod)) {
            for (String resource : JsonValues.sortedNames(container.at("/resources/limits"))) {
                if (ResourceNames.isHugePages(resource)
                        && !whole.path("requests").has(resource)) {
                    fillWithPeak(whole, pod, "limits", resource);
                }
            }
        }
        if (whole.has("limits")) {
            COMPUTE.forEach(resource -> fillWithPeak(whole, pod, "requests", resource));
        }
        JsonNodes.forEachEntry(whole.path("limits"), (resource, limit) -> {
            if (COMPUTE.contains(resource) || ResourceNames.isHugePages(resource)) {
                Members.putDefault(whole.withObjectProperty("requests"), resource, limit);
            }
        });
    }

    private static void fillWithPeak(ObjectNode whole, JsonNode pod, String list, String resource) {
        if (!whole.path(list).has(resource)) {
            ResourceLists.peak(pod, list, resource)
                    .ifPresent(peak -> whole.withObjectProperty(list).put(resource, peak.toString()));
        }
    }

    /** {@code podIP} is the first of {@code podIPs}, and wins if the two disagree. */
    public static void aliasAddresses(ObjectNode status) {
        Members.putDefault(status, "podIP", status.at("/podIPs/0/ip"));
        if (status.has("podIP") && !status.path("podIP").equals(status.at("/podIPs/0/ip"))) {
            status.putArray("podIPs").addObject().set("ip", status.get("podIP"));
        }
    }

    public static List<ObjectNode> containers(JsonNode pod) {
        return Stream.of("initContainers", "containers")
                .flatMap(list -> Members.maps(pod.path(list)).stream())
                .toList();
    }

    private static String pullPolicy(String image) {
        boolean hasOtherTag = image.lastIndexOf(':') > image.lastIndexOf('/') && !image.contains(":latest");
        return !hasOtherTag
                        && image.length() <= LONGEST_IMAGE
                        && LATEST_IMAGE.matcher(image).matches()
                ? "Always"
                : "IfNotPresent";
    }
}
