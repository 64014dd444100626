package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.util.regex.Pattern;

/** The validation of the security context of a pod, and of a container. */
final class SecurityContexts {
    private static final Format SYSCTL = Format.pattern(
            253,
            "words of lower-case letters, digits, '-' and '_', joined by '.' or '/'",
            "(?:[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9](?:[-_a-z0-9]*[a-z0-9])?");

    private static final Pattern IPC_SYSCTL = Pattern.compile(
            "kernel[./](?:sem|shm(?:all|max|mni|_rmid_forced|)|msg(?:max|mnb|mni|))|fs[./]mqueue[./].*");
    private static final int LONGEST_PATH = 4095;

    /** Before, a stored container with CAP_SYS_ADMIN and no escalation had to be mended. */
    private static final Feature FORGIVES_SYS_ADMIN = Feature.since(37);

    private SecurityContexts() {}

    static void validateOfPod(Field spec) {
        Field context = spec.get("securityContext");
        if (context.size() == 0) {
            return;
        }
        validateShared(context);
        validateId(context.get("fsGroup"));
        context.get("supplementalGroups").items().forEach(SecurityContexts::validateId);
        context.get("fsGroupChangePolicy").supported();
        context.get("supplementalGroupsPolicy").supported();
        context.get("seLinuxChangePolicy").ifSet(SecurityContexts::validateChangePolicy);
        validateSysctls(context.get("sysctls"), spec);
    }

    static void validateOfContainer(Field context, PodContext pod) {
        if (!context.isSet()) {
            return;
        }
        validateShared(context);
        Field procMount = context.get("procMount").supported();
        procMount.must(
                !procMount.is("Unmasked") || pod.spec().get("hostUsers").isFalse(),
                "may be Unmasked only when the pod's hostUsers is false");
        Field escalation = context.get("allowPrivilegeEscalation").causeAt(context);
        if (escalation.isFalse()) {
            if (context.get("privileged").isTrue()) {
                escalation.invalid("may not be false in a privileged container", escalation, context.get("privileged"));
            }
            escalation.must(
                    !addsSysAdminWithoutEscalation(context.json())
                            || (context.isOn(FORGIVES_SYS_ADMIN)
                                    && pod.had("*.securityContext", SecurityContexts::addsSysAdminWithoutEscalation)),
                    "may not be false when CAP_SYS_ADMIN is added");
        }
    }

    private static boolean addsSysAdminWithoutEscalation(JsonNode context) {
        return !context.path("allowPrivilegeEscalation").asBoolean(true)
                && Members.texts(context.path("capabilities").path("add")).contains("CAP_SYS_ADMIN");
    }

    private static void validateChangePolicy(Field policy) {
        if (policy.isOn(FeatureGate.SELINUX_MOUNT) || policy.old().isSet()) {
            policy.oneOf("Recursive", "MountOption");
        } else {
            policy.oneOf("Recursive");
        }
    }

    private static void validateShared(Field context) {
        validateId(context.get("runAsUser"));
        validateId(context.get("runAsGroup"));
        context.get("seccompProfile").ifSet(SecurityContexts::validateSeccomp);
        context.get("appArmorProfile").ifSet(SecurityContexts::validateAppArmor);
        context.get("windowsOptions").ifSet(WindowsOptions::validate);
    }

    private static void validateId(Field id) {
        id.between(0, Integer.MAX_VALUE);
    }

    private static void validateSysctls(Field sysctls, Field spec) {
        sysctls.uniqueNames(SYSCTL);
        for (Field sysctl : sysctls.items()) {
            Field name = sysctl.get("name").required().matches(SYSCTL);
            name.must(
                    !spec.get("hostNetwork").isTrue() || !name.text().matches("net[./].*"),
                    "may not be one of the network when hostNetwork is true");
            name.must(
                    !spec.get("hostIPC").isTrue()
                            || !IPC_SYSCTL.matcher(name.text()).matches(),
                    "may not be one of IPC when hostIPC is true");
        }
    }

    private static void validateSeccomp(Field profile) {
        Field file = profile.get("localhostProfile");
        if (profile.get("type").required().supported().is("Localhost")) {
            file.mustBeSet().matches(RelativePaths.DESCENDING);
        } else {
            file.as(Reason.INVALID).forbidden("unless the type is Localhost");
        }
    }

    private static void validateAppArmor(Field profile) {
        Field type = profile.get("type").required().supported();
        Field name = profile.get("localhostProfile");
        if (type.is("Localhost")) {
            name.required()
                    .must(name.is(name.text().strip()), "must have no white space at either end")
                    .maxLength(LONGEST_PATH);
        } else if (type.isValid()) {
            name.as(Reason.INVALID).forbidden("unless the type is Localhost");
        }
    }
}
