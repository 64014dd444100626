package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The validation of a pod's containers. Ephemeral ones come only through a subresource of their own. */
public final class Containers {
    /** Before, no init container could have a resize policy. */
    private static final Feature INIT_RESIZE_POLICIES = Feature.since(33);

    /** Before, any init container could have the resize policy RestartContainer. */
    private static final Feature ONLY_SIDECARS_RESTART_ON_RESIZE = Feature.since(36);

    private Containers() {}

    /** The init containers, and then the others. */
    public static List<Field> of(Field spec) {
        List<Field> all = new ArrayList<>(spec.get("initContainers").items());
        all.addAll(spec.get("containers").items());
        return all;
    }

    static void validate(Field spec, PodContext pod) {
        Map<String, Field> byName = new HashMap<>();
        for (Field container : spec.get("containers").required().items()) {
            validateOne(container, byName, pod);
            RestartRules.validateOfContainer(container, pod);
            Probes.validate(container, pod);
        }
        ContainerPorts.validateHostPorts(spec.get("containers").items());
        for (Field container : spec.get("initContainers").items()) {
            validateOne(container, byName, pod);
            container.get("resizePolicy").ifSet(policies -> validateInitResizePolicy(policies, container, pod));
            if (RestartRules.validateOfInitContainer(container, pod)) {
                Probes.validate(container, pod);
            } else {
                for (String hook : List.of("lifecycle", "livenessProbe", "readinessProbe", "startupProbe")) {
                    container.get(hook).forbidden("in an init container, unless its restartPolicy is Always");
                }
            }
            // They run one at a time.
            ContainerPorts.validateHostPorts(List.of(container), spec.get("initContainers"));
        }
    }

    static void validateEphemeral(Field spec, PodContext pod) {
        Map<String, Field> byName = new HashMap<>();
        of(spec).forEach(container -> byName.put(container.get("name").text(), container));
        Set<String> targets = Set.copyOf(byName.keySet());
        String when = "in an ephemeral container";
        for (Field container : spec.get("ephemeralContainers").items()) {
            validateOne(container, byName, pod);
            Field target = container.get("targetContainerName");
            if (!target.isEmpty() && !targets.contains(target.text())) {
                target.report(Reason.NOT_FOUND, "the pod has no container of this name", target);
            }
            Stream.of(
                            "ports",
                            "resizePolicy",
                            "restartPolicy",
                            "restartPolicyRules",
                            "lifecycle",
                            "livenessProbe",
                            "readinessProbe",
                            "startupProbe")
                    .forEach(field -> container.get(field).forbidden(when));
            if (!container.get("resources").members().isEmpty()) {
                container.get("resources").forbidden(when);
            }
            for (Field mount : container.get("volumeMounts").items()) {
                mount.get("subPath").forbidden(when);
                mount.get("subPathExpr").forbidden(when);
            }
        }
    }

    private static void validateOne(Field container, Map<String, Field> byName, PodContext pod) {
        Field name = container.get("name").required().matches(Names.DNS_LABEL);
        Field twin = byName.putIfAbsent(name.text(), container);
        if (twin != null && name.isValid()) {
            name.report(Reason.DUPLICATE, "another container has this name", twin, container);
        }
        Field image = container.get("image").required();
        // A template is checked for this only when a Pod is made of it.
        image.must(pod.isTemplate() || image.is(image.text().strip()), "must have no white space at either end");
        container.get("imagePullPolicy").supported();
        container.get("terminationMessagePolicy").supported();
        ContainerPorts.validate(container.get("ports"));
        Environment.validate(container, pod);
        Mounts.validate(container, pod);
        ResourceRequirements.validateOfContainer(container.get("resources"), pod);
        SecurityContexts.validateOfContainer(container.get("securityContext"), pod);
        validateResizePolicy(container.get("resizePolicy"), pod);
    }

    private static void validateResizePolicy(Field policies, PodContext pod) {
        policies.uniqueBy(policy -> policy.get("resourceName").json(), policy -> policy);
        for (Field policy : policies.items()) {
            policy.get("resourceName").causeAt(policies).required().oneOf("cpu", "memory");
            Field restart =
                    policy.get("restartPolicy").causeAt(policies).required().oneOf("NotRequired", "RestartContainer");
            restart.must(
                    restart.is("NotRequired")
                            || !pod.spec().get("restartPolicy").is("Never"),
                    "must be NotRequired when the pod's restartPolicy is Never");
        }
    }

    private static void validateInitResizePolicy(Field policies, Field container, PodContext pod) {
        if (!policies.isOn(INIT_RESIZE_POLICIES)) {
            policies.as(Reason.INVALID).forbidden("in an init container");
        } else if (policies.isOn(ONLY_SIDECARS_RESTART_ON_RESIZE)
                && restartsOnResize(container.json())
                && JsonNodes.values(pod.spec().old().json().path("initContainers"))
                        .noneMatch(Containers::restartsOnResize)) {
            for (Field policy : policies.items()) {
                Field restart = policy.get("restartPolicy");
                restart.must(
                        !restart.is("RestartContainer"),
                        "may be RestartContainer in an init container only if that is a sidecar");
            }
        }
    }

    /** Whether an init container that is no sidecar asks for that. */
    private static boolean restartsOnResize(JsonNode init) {
        return !Members.text(init, "restartPolicy").equals("Always")
                && Members.textsOf(init.path("resizePolicy"), "restartPolicy").contains("RestartContainer");
    }
}
