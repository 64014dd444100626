package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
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

    /** Before, a container was given the policy NotRequired for its cpu and memory. */
    private static final Feature IMPLIED_RESIZE_POLICIES = Feature.since(33);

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
    public static void fillInPod(ObjectNode pod, Features features) {
        for (ObjectNode container : containers(pod)) {
            ResourceLists.fillMissing(
                    container.withObjectProperty("resources"), "requests", container.at("/resources/limits"));
            if (pod.path("hostNetwork").booleanValue()) {
                Members.maps(container.path("ports"))
                        .forEach(port -> Members.putDefault(port, "hostPort", port.path("containerPort")));
            }
        }
        PodLevelDefaults.fillOnDecoding(pod, features);
        if (features.has(FeatureGate.IN_PLACE_POD_VERTICAL_SCALING) && !features.has(IMPLIED_RESIZE_POLICIES)) {
            Members.maps(pod.path("containers")).forEach(PodDefaults::fillResizePolicies);
        }
        if (features.has(FeatureGate.H2C_CONTAINER_PROBE)) {
            Stream.of(PodPaths.ofAction("httpGet"))
                    .flatMap(path -> PodPaths.holders(pod, path).stream())
                    .forEach(action -> Members.putDefault(action.withObjectProperty("httpGet"), "protocol", "HTTP1"));
        }
        if (pod.path("terminationGracePeriodSeconds").longValue() < 0) {
            pod.put("terminationGracePeriodSeconds", 1);
        }
    }

    private static void fillResizePolicies(ObjectNode container) {
        for (String resource : COMPUTE) {
            if (container.at("/resources/requests").has(resource)
                    && !Members.textsOf(container.path("resizePolicy"), "resourceName")
                            .contains(resource)) {
                container
                        .withArrayProperty("resizePolicy")
                        .addObject()
                        .put("resourceName", resource)
                        .put("restartPolicy", "NotRequired");
            }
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

    /** What a stock cluster's admission gives a Pod, so that it stays for five minutes on a node that is lost. */
    public static void tolerateLostNodes(ObjectNode pod) {
        tolerate(pod, "node.kubernetes.io/not-ready");
        tolerate(pod, "node.kubernetes.io/unreachable");
    }

    private static void tolerate(ObjectNode pod, String taint) {
        boolean tolerated = JsonNodes.values(pod.path("tolerations"))
                .anyMatch(toleration -> List.of("", taint).contains(Members.text(toleration, "key"))
                        && List.of("", "NoExecute").contains(Members.text(toleration, "effect")));
        if (!tolerated) {
            pod.withArrayProperty("tolerations")
                    .addObject()
                    .put("key", taint)
                    .put("operator", "Exists")
                    .put("effect", "NoExecute")
                    .put("tolerationSeconds", 300);
        }
    }
}
