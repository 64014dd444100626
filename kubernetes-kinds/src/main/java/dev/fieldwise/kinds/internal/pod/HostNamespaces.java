package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What follows from sharing the host's network, processes or users, or from not doing so. */
final class HostNamespaces {
    /** Before, a pod with users of its own could have block devices. */
    private static final Feature NO_DEVICES_IN_USER_NAMESPACES = Feature.since(34);

    private HostNamespaces() {}

    static void validate(Field spec, PodContext pod) {
        if (spec.get("hostNetwork").isTrue()) {
            spec.get("containers").items().forEach(container -> validatePorts(container.get("ports"), pod));
        }
        Field shared = spec.get("shareProcessNamespace").causeAt(spec, "securityContext.shareProcessNamespace");
        shared.must(!shared.isTrue() || !spec.get("hostPID").isTrue(), "may not be true when hostPID is");
        if (spec.get("hostUsers").isFalse()) {
            validateOwnUsers(spec);
        }
        validateHostProcesses(spec);
    }

    private static void validateOwnUsers(Field spec) {
        String when = "when hostUsers is false";
        boolean hadBoth = spec.get("hostUsers").old().isFalse()
                && spec.get("hostNetwork").old().isTrue();
        if (!spec.isOn(FeatureGate.USER_NAMESPACES_HOST_NETWORK_SUPPORT) && !hadBoth) {
            spec.get("hostNetwork").forbidden(when);
        }
        spec.get("hostPID").causeAt(spec, "HostPID").forbidden(when);
        spec.get("hostIPC").causeAt(spec, "HostIPC").forbidden(when);
        if (spec.isOn(NO_DEVICES_IN_USER_NAMESPACES)) {
            Containers.of(spec).stream()
                    .map(container -> container.get("volumeDevices"))
                    .filter(devices ->
                            !devices.isKept() || spec.get("hostUsers").changed())
                    .forEach(devices -> devices.forbidden(when));
        }
    }

    private static void validatePorts(Field ports, PodContext pod) {
        for (Field port : ports.items()) {
            Field hostPort = port.get("hostPort");
            (pod.isTemplate() ? hostPort : hostPort.orZero())
                    .must(
                            hostPort.number() == port.get("containerPort").number(),
                            "must equal the containerPort when hostNetwork is true");
        }
    }

    private static void validateHostProcesses(Field spec) {
        Field ofPod = spec.at("securityContext.windowsOptions.hostProcess");
        List<Field> containers = Containers.of(spec);
        int hostProcesses = 0;
        for (Field container : containers) {
            Field own = container.at("securityContext.windowsOptions.hostProcess");
            own.must(!ofPod.isSet() || own.isTrue() == ofPod.isTrue(), "must agree with the pod's");
            hostProcesses += (own.isSet() ? own : ofPod).isTrue() ? 1 : 0;
        }
        if (hostProcesses > 0) {
            if (hostProcesses < containers.size()) {
                spec.invalid("either all containers or none must be host processes");
            }
            if (!spec.get("hostNetwork").isTrue()) {
                spec.get("hostNetwork").invalid("must be true for host processes");
            }
        }
    }
}
