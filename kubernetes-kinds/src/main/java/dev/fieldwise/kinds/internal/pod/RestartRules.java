package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;

/** The validation of a container's own restart policy, and of its rules. */
public final class RestartRules {
    /** Before, only a sidecar had a policy, and any other was refused. Now it is dropped, unless its gate is on. */
    private static final Feature OWN_POLICIES = Feature.since(34);

    /** Before, a list with too many items was called too long. */
    private static final Feature TOO_MANY = Feature.since(36);

    private static final String RESTART_ALL = "RestartAllContainers";

    private RestartRules() {}

    static void validateOfContainer(Field container, PodContext pod) {
        if (container.isOn(OWN_POLICIES)) {
            validate(container, pod);
        } else {
            container.get("restartPolicy").forbidden("except in an init container");
        }
    }

    /** Says whether it is a sidecar. */
    static boolean validateOfInitContainer(Field container, PodContext pod) {
        Field policy = container.get("restartPolicy");
        if (!container.isOn(OWN_POLICIES)) {
            policy.oneOf("Always");
        } else if (policy.isSet()) {
            validate(container, pod);
        }
        Field rules = container.get("restartPolicyRules");
        if (policy.is("Always") && rules.isSet() && !mayRestartAll(pod)) {
            rules.forbidden("in a sidecar");
        }
        return policy.is("Always");
    }

    /** Whether the end of one of these containers can restart them all. */
    public static boolean restartsAll(JsonNode spec) {
        return PodPaths.any(
                spec, "*.restartPolicyRules.action", action -> action.asText().equals(RESTART_ALL));
    }

    /** Whether a container that has ended with this code is started again. */
    public static boolean restarts(Field container, String policyOfPod, long exitCode) {
        for (Field rule : container.get("restartPolicyRules").items()) {
            Field codes = rule.get("exitCodes");
            boolean isListed = codes.get("values").items().stream().anyMatch(code -> code.number() == exitCode);
            if (isListed == codes.get("operator").is("In")) {
                return true;
            }
        }
        Field own = container.get("restartPolicy");
        return restarts(own.isSet() ? own.text() : policyOfPod, exitCode);
    }

    public static boolean restarts(String policy, long exitCode) {
        return !policy.equals("Never") && !(policy.equals("OnFailure") && exitCode == 0);
    }

    private static void validate(Field container, PodContext pod) {
        Field policy = container.get("restartPolicy").oneOf("Always", "Never", "OnFailure");
        Field rules = container.get("restartPolicyRules");
        if (!rules.isSet()) {
            return;
        }
        policy.mustBeSet();
        Reason tooMany = rules.isOn(TOO_MANY) ? Reason.TOO_MANY : Reason.TOO_LONG;
        rules.as(tooMany).maxItems(20);
        for (Field rule : rules.items()) {
            Field action = rule.get("action").orZero();
            if (!action.is(RESTART_ALL) || !mayRestartAll(pod)) {
                action.oneOf("Restart");
            }
            rule.get("exitCodes").mustBeSet().ifSet(codes -> {
                codes.get("operator").orZero().oneOf("In", "NotIn");
                codes.get("values").as(tooMany).maxItems(255);
            });
        }
    }

    private static boolean mayRestartAll(PodContext pod) {
        return pod.spec().isOn(FeatureGate.RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS)
                || restartsAll(pod.spec().old().json());
    }
}
