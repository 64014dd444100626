package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.common.AddressWarnings;
import dev.fieldwise.kinds.internal.common.NodeLabelWarnings;
import dev.fieldwise.kinds.internal.volume.VolumeWarnings;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the server warns of in a Pod, or in the template of one. Either has {@code metadata} and {@code spec}. */
public final class PodWarnings {
    private static final Feature CHECKS_PREFERRED_VALUES = Feature.since(33);
    private static final int LONGEST_LABEL_VALUE = 63;
    private static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
    private static final String PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";
    private static final String USE_SECCOMP = "this annotation has no effect; use securityContext.seccompProfile";
    private static final String USE_APP_ARMOR = "this annotation is deprecated; use securityContext.appArmorProfile";

    private PodWarnings() {}

    /** For a new object whose name becomes that of a host, or a part of it. */
    public static void warnOfName(Field object) {
        Field name = object.at("metadata.name");
        Field given = name.isEmpty() ? object.at("metadata.generateName") : name;
        String text = name.isEmpty() ? Names.completed(given.text()) : name.text();
        // The server shortens a prefix, so only its dots matter.
        if (object.isCreation() && (text.contains(".") || (!name.isEmpty() && !Names.DNS_LABEL.allows(text)))) {
            given.warn("goes into the host names of Pods, so it should have no dots and at most 63 characters");
        }
    }

    public static void warnOfTemplate(Field template) {
        warnOfPod(template);
        Field annotations = template.at("metadata.annotations");
        Field spec = template.get("spec");
        if (annotations.isSet() && !spec.at("securityContext.appArmorProfile").isSet()) {
            Containers.of(spec).forEach(container -> warnOfAppArmor(container, annotations));
        }
    }

    /** For a new Pod, before its annotations have been turned into fields. */
    public static void warnOfAppArmorInPod(Field pod) {
        Field annotations = pod.at("metadata.annotations");
        Field spec = pod.get("spec");
        if (!annotations.isSet() || spec.at("os.name").is("windows")) {
            return;
        }
        Field shared = spec.at("securityContext.appArmorProfile");
        String sharedName = switch (shared.get("type").text()) {
            case "Unconfined" -> "unconfined";
            case "RuntimeDefault" -> "runtime/default";
            default -> "localhost/" + shared.get("localhostProfile").text();
        };
        for (Field container : Containers.of(spec)) {
            if (!shared.isSet()
                    || !annotations
                            .get(PodAnnotations.APP_ARMOR
                                    + container.get("name").text())
                            .is(sharedName)) {
                warnOfAppArmor(container, annotations);
            }
        }
    }

    public static void warnOfPod(Field pod) {
        Field spec = pod.get("spec");
        pod.at("metadata.annotations").ifSet(annotations -> warnOfAnnotations(annotations, spec));
        ContainerWarnings.warn(Containers.of(spec));
        for (Field field : spec.members()) {
            switch (field.name()) {
                case "volumes" -> field.items().forEach(VolumeWarnings::warnOfPodVolume);
                case "nodeSelector" -> NodeLabelWarnings.warnOfLabels(field);
                case "affinity" -> warnOfAffinity(field);
                case "topologySpreadConstraints" -> field.items().forEach(PodWarnings::warnOfSpread);
                case "overhead" -> ContainerWarnings.warnOfResources(field);
                case "imagePullSecrets" -> warnOfPullSecrets(field);
                case "hostAliases" -> {
                    warnOfRepeats(field, "ip");
                    AddressWarnings.warnOfIpsIn(field);
                }
                case "dnsConfig" -> field.get("nameservers").items().forEach(AddressWarnings::warnOfIp);
                case "terminationGracePeriodSeconds" -> {
                    if (field.number() < 0) {
                        field.warn("is negative, which counts as 1");
                    }
                }
                default -> {}
            }
        }
    }

    private static void warnOfAnnotations(Field annotations, Field spec) {
        annotations
                .get("scheduler.alpha.kubernetes.io/critical-pod")
                .deprecated("this annotation has no effect; use priorityClassName");
        for (String key :
                List.of("security.alpha.kubernetes.io/sysctls", "security.alpha.kubernetes.io/unsafe-sysctls")) {
            annotations.get(key).deprecated("this annotation has no effect; use securityContext.sysctls");
        }
        if (!spec.at("securityContext.seccompProfile").isSet()) {
            annotations.get(PodAnnotations.SECCOMP_OF_POD).deprecated(USE_SECCOMP);
        }
        for (Field container : Containers.of(spec)) {
            if (!container.at("securityContext.seccompProfile").isSet()) {
                annotations
                        .get(PodAnnotations.SECCOMP + container.get("name").text())
                        .deprecated(USE_SECCOMP);
            }
        }
    }

    private static void warnOfAppArmor(Field container, Field annotations) {
        if (!container.at("securityContext.appArmorProfile").isSet()) {
            annotations
                    .get(PodAnnotations.APP_ARMOR + container.get("name").text())
                    .deprecated(USE_APP_ARMOR);
        }
    }

    private static void warnOfAffinity(Field affinity) {
        Field nodes = affinity.get("nodeAffinity");
        NodeLabelWarnings.warnOfNodeSelector(nodes.get(REQUIRED));
        for (Field preferred : nodes.get(PREFERRED).items()) {
            Field expressions = preferred.at("preference.matchExpressions");
            NodeLabelWarnings.warnOfExpressions(expressions);
            if (affinity.isOn(CHECKS_PREFERRED_VALUES)) {
                expressions.items().forEach(each -> each.get("values").items().forEach(PodWarnings::warnOfLabelValue));
            }
        }
        for (Field pods : List.of(affinity.get("podAffinity"), affinity.get("podAntiAffinity"))) {
            pods.get(REQUIRED).items().forEach(PodWarnings::warnOfMissingSelector);
            pods.get(PREFERRED).items().forEach(term -> warnOfMissingSelector(term.get("podAffinityTerm")));
        }
    }

    private static void warnOfLabelValue(Field value) {
        String text = value.text();
        if (Names.LABEL_VALUE.allows(text)) {
            return;
        }
        if (text.getBytes(StandardCharsets.UTF_8).length > LONGEST_LABEL_VALUE) {
            value.warn("is longer than a label's value can be, so no node has it");
        }
        if (!text.matches("[A-Za-z0-9][-\\w.]*+(?<=[A-Za-z0-9])")) {
            value.warn("does not have the form of a label's value, so no node has it");
        }
    }

    private static void warnOfSpread(Field constraint) {
        NodeLabelWarnings.warnOfKey(constraint.get("topologyKey"));
        warnOfMissingSelector(constraint);
    }

    private static void warnOfMissingSelector(Field term) {
        if (!term.get("labelSelector").isSet()) {
            term.warn("has no labelSelector, and so matches no Pod");
        }
    }

    private static void warnOfPullSecrets(Field secrets) {
        warnOfRepeats(secrets, "name");
        for (Field secret : secrets.items()) {
            if (secret.get("name").isEmpty()) {
                secret.warn("names no Secret");
            }
        }
    }

    private static void warnOfRepeats(Field list, String key) {
        Set<String> seen = new HashSet<>();
        for (Field item : list.items()) {
            if (!seen.add(item.get(key).text())) {
                item.warn("two items of " + list.name() + " have this " + key);
            }
        }
    }
}
