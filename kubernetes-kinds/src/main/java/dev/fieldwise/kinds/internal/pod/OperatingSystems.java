package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The fields that a pod may not have once it names its operating system. */
final class OperatingSystems {
    private static final List<String> LINUX_ONLY_IN_POD = List.of(
            "hostUsers",
            "hostPID",
            "hostIPC",
            "shareProcessNamespace",
            "securityContext.appArmorProfile",
            "securityContext.seLinuxOptions",
            "securityContext.seLinuxChangePolicy",
            "securityContext.seccompProfile",
            "securityContext.fsGroup",
            "securityContext.fsGroupChangePolicy",
            "securityContext.sysctls",
            "securityContext.runAsUser",
            "securityContext.runAsGroup",
            "securityContext.supplementalGroups",
            "securityContext.supplementalGroupsPolicy");

    private static final List<String> LINUX_ONLY_IN_CONTAINER = List.of(
            "appArmorProfile",
            "seLinuxOptions",
            "seccompProfile",
            "capabilities",
            "readOnlyRootFilesystem",
            "privileged",
            "allowPrivilegeEscalation",
            "procMount",
            "runAsUser",
            "runAsGroup");

    private OperatingSystems() {}

    static void validate(Field spec) {
        Field os = spec.get("os");
        if (!os.isSet()) {
            return;
        }
        Field name = os.get("name").required().causeAt(os).oneOf("linux", "windows");
        if (name.is("linux")) {
            forbid(spec, List.of("securityContext.windowsOptions"), List.of("windowsOptions"), "in a Linux pod");
        } else if (name.is("windows")) {
            forbid(spec, LINUX_ONLY_IN_POD, LINUX_ONLY_IN_CONTAINER, "in a Windows pod");
        }
    }

    private static void forbid(Field spec, List<String> inPod, List<String> inContainer, String when) {
        inPod.forEach(path -> spec.at(path).forbidden(when));
        for (Field container : Containers.of(spec)) {
            inContainer.forEach(
                    field -> container.get("securityContext").get(field).forbidden(when));
        }
    }
}
