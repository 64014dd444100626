package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.RelativePaths;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The validation of the annotations that mean something on a pod. */
public final class PodAnnotations {
    public static final String APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";
    public static final String MIRROR = "kubernetes.io/config.mirror";

    static final String SECCOMP_OF_POD = "seccomp.security.alpha.kubernetes.io/pod";
    static final String SECCOMP = "container.seccomp.security.alpha.kubernetes.io/";
    private static final String DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";
    private static final String LOCALHOST = "localhost/";

    private static final Format COST = new Format(
            "an integer of 32 bits, with no '+' and no leading zero",
            text -> text.matches("0|-\\d{1,10}|[1-9]\\d{0,9}") && Long.parseLong(text) == (int) Long.parseLong(text));

    private static final Format APP_ARMOR_PROFILE = new Format(
            "runtime/default, unconfined or localhost/<name>",
            text -> List.of("", "runtime/default", "unconfined").contains(text) || text.startsWith(LOCALHOST));

    private static final Format SECCOMP_PROFILE = new Format(
            "runtime/default, docker/default, unconfined or localhost/<relative path>",
            text -> List.of("runtime/default", "docker/default", "unconfined").contains(text)
                    || (text.startsWith(LOCALHOST)
                            && RelativePaths.DESCENDING.allows(text.substring(LOCALHOST.length()))));

    private PodAnnotations() {}

    static void validate(Field annotations, Field spec) {
        Set<String> containers = !hasProfiles(annotations)
                ? Set.of()
                : Stream.concat(Containers.of(spec).stream(), spec.get("ephemeralContainers").items().stream())
                        .map(container -> container.get("name").text())
                        .collect(Collectors.toSet());
        for (Field annotation : annotations.members()) {
            String key = annotation.name();
            if (key.equals(MIRROR)) {
                annotation.must(spec.get("nodeName").isSet(), "a mirror pod needs a nodeName");
            } else if (key.equals(DELETION_COST)
                    && annotation.isOn(FeatureGate.POD_DELETION_COST)
                    && !annotation.isKept()) {
                annotation.matches(COST);
            } else if (key.equals(SECCOMP_OF_POD) || key.startsWith(SECCOMP)) {
                annotation.causeAt(annotations, key).matches(SECCOMP_PROFILE);
            } else if (key.startsWith(APP_ARMOR)) {
                annotation
                        .must(
                                containers.contains(key.substring(APP_ARMOR.length())),
                                "the pod has no container of this name")
                        .matches(APP_ARMOR_PROFILE);
            }
        }
    }

    /** The annotations came before the fields. Only a Pod's creation holds those of AppArmor to them. */
    static void validateProfilesAgree(Field annotations, Field spec, boolean isPod) {
        if (!hasProfiles(annotations) || (isPod && !spec.isCreation())) {
            return;
        }
        agree(spec.at("securityContext.seccompProfile"), annotations.get(SECCOMP_OF_POD));
        for (Field container : Containers.of(spec)) {
            String name = container.get("name").text();
            agree(container.at("securityContext.seccompProfile"), annotations.get(SECCOMP + name));
            if (!spec.at("os.name").is("windows")) {
                Field own = container.at("securityContext.appArmorProfile");
                agree(
                        own.isSet()
                                ? own
                                : spec.at("securityContext.appArmorProfile").causeAt(own),
                        annotations.get(APP_ARMOR + name));
            }
        }
    }

    private static boolean hasProfiles(Field annotations) {
        for (Map.Entry<String, JsonNode> annotation : annotations.json().properties()) {
            String key = annotation.getKey();
            if (key.equals(SECCOMP_OF_POD) || key.startsWith(SECCOMP) || key.startsWith(APP_ARMOR)) {
                return true;
            }
        }
        return false;
    }

    private static void agree(Field profile, Field annotation) {
        if (!profile.isSet() || !annotation.isSet()) {
            return;
        }
        Field type = profile.get("type").as(Reason.FORBIDDEN);
        String message = "must agree with the annotation " + annotation.name();
        switch (type.text()) {
            case "Unconfined" -> type.must(annotation.is("unconfined"), message);
            case "RuntimeDefault" -> type.must(annotation.is("runtime/default", "docker/default"), message);
            case "Localhost" -> {
                Field name = profile.get("localhostProfile").as(Reason.FORBIDDEN);
                if (type.must(annotation.text().startsWith(LOCALHOST), message).isValid()) {
                    name.orZero().must(name.isSet() && annotation.is(LOCALHOST + name.text()), message);
                }
            }
            default -> {}
        }
    }
}
