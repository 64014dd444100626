package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.kinds.internal.volume.Volumes;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Labels;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The validation of a PodSpec, in a Pod or in a template. */
public final class PodSpecs {
    private PodSpecs() {}

    /** The spec of a Pod. */
    public static void validatePod(Field pod) {
        Volumes.validate(pod.at("spec.volumes"), pod.at("metadata.name").text());
        PodAnnotations.validate(pod.at("metadata.annotations"), pod.get("spec"));
        validate(pod.get("spec"), PodContext.ofPod(pod));
        PodAnnotations.validateProfilesAgree(pod.at("metadata.annotations"), pod.get("spec"), true);
    }

    public static void validateEphemeralContainers(Field pod) {
        Containers.validateEphemeral(pod.get("spec"), PodContext.ofPod(pod));
    }

    public static void validateTemplate(Field template) {
        Volumes.validate(template.at("spec.volumes"), "");
        validateTemplate(template, PodContext.ofTemplate(template.get("spec").orZero()));
    }

    /** The claims are the names of volumes that a controller will add. */
    public static void validateStatefulTemplate(Field template, Set<String> claims) {
        Volumes.validateBesideClaims(template.at("spec.volumes"), claims);
        validateTemplate(template, PodContext.ofStatefulSet(template.get("spec").orZero(), claims));
    }

    /** Checks a template's labels and annotations, and gives the latter. */
    public static Field validateMetadata(Field template) {
        Field metadata = template.get("metadata").causeAt(template);
        Field annotations = metadata.get("annotations");
        Labels.validate(metadata.get("labels"));
        Labels.validateAnnotations(annotations);
        PodAnnotations.validate(annotations, template.get("spec").orZero());
        return annotations;
    }

    private static void validateTemplate(Field template, PodContext pod) {
        Field spec = pod.spec();
        Field annotations = validateMetadata(template);
        validate(spec, pod);
        PodAnnotations.validateProfilesAgree(annotations, spec, false);
        spec.get("ephemeralContainers").forbidden("in a template");
    }

    /** What holds beside that for the template of pods that are to run for good. */
    public static void validateLongRunning(Field template) {
        template.at("spec.restartPolicy").oneOf("Always");
        template.at("spec.activeDeadlineSeconds").forbidden("for pods that are kept running");
    }

    private static void validate(Field spec, PodContext pod) {
        validateResourceClaims(spec.get("resourceClaims"));
        Containers.validate(spec, pod);
        ResourceRequirements.validateOfPod(spec);
        SecurityContexts.validateOfPod(spec);
        HostNamespaces.validate(spec, pod);
        OperatingSystems.validate(spec);
        PodDns.validate(spec, pod);
        Scheduling.validate(spec);
        spec.get("evictionResponders").ifSet(responders -> validateEvictionResponders(responders, spec));

        spec.get("restartPolicy").supported();
        spec.get("activeDeadlineSeconds").between(1, Integer.MAX_VALUE);
        for (String reference : List.of("serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName")) {
            spec.get(reference).matches(Names.DNS_SUBDOMAIN);
        }
        spec.get("readinessGates")
                .items()
                .forEach(gate -> gate.get("conditionType").matches(Names.QUALIFIED_NAME));
    }

    private static void validateEvictionResponders(Field responders, Field spec) {
        if (responders.maxItems(10).isValid() && spec.get("schedulingGroup").isSet()) {
            responders.forbidden("beside a schedulingGroup");
        }
    }

    private static void validateResourceClaims(Field claims) {
        Set<String> names = new HashSet<>();
        for (Field claim : claims.items()) {
            Field name = claim.get("name").required();
            if (name.isValid() && !names.add(name.text())) {
                name.report(Reason.DUPLICATE, "another claim has this name", claim);
            }
            name.matches(Names.DNS_LABEL);
            Field cause = claim.as(Reason.INVALID);
            claim.union("resourceClaimName", "resourceClaimTemplateName")
                    .exactlyOne(cause)
                    .chosen()
                    .forEach(source -> source.matches(Names.DNS_SUBDOMAIN));
        }
    }
}
