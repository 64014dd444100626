package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.selectors.Selector;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The little that may change in a Pod once it exists. */
final class PodUpdates {
    private static final String FIXED = "may not change in a Pod; to change it, delete the Pod and create it again";
    private static final String REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

    private PodUpdates() {}

    static void validate(Field pod) {
        Field spec = pod.get("spec");
        validateAnnotations(pod.at("metadata.annotations"));
        if (!keepsLength(spec.get("containers")) || !keepsLength(spec.get("initContainers"))) {
            return;
        }
        validateContainers(spec, spec.get("containers"));
        validateContainers(spec, spec.get("initContainers"));
        validateDeadline(spec.get("activeDeadlineSeconds"));
        validateTolerations(spec.get("tolerations"));
        Field gates = spec.get("schedulingGates");
        for (Field gate : gates.items()) {
            gate.get("name").as(Reason.FORBIDDEN).must(gate.old().isSet(), "gates can only be removed");
        }
        for (Field field : spec.changedExcept(
                "containers", "initContainers", "activeDeadlineSeconds", "tolerations", "schedulingGates")) {
            boolean isGated = !gates.old().isEmpty();
            if (isGated && field.name().equals("nodeSelector")) {
                field.orZero()
                        .must(Selector.ofLabels(field.old().json()).matches(field.json()), "entries can only be added");
            } else if (isGated && field.name().equals("affinity")) {
                field.changedExcept("nodeAffinity").forEach(other -> refuse(other, spec));
                validateNarrowing(field.get("nodeAffinity").get(REQUIRED).get("nodeSelectorTerms"));
            } else if (!(field.name().equals("terminationGracePeriodSeconds")
                    && field.old().number() < 0
                    && field.number() == 1)) {
                refuse(field, spec);
            }
        }
    }

    /** The status endpoint holds to this too. */
    static void validateAnnotations(Field annotations) {
        for (Field annotation : annotations.changedExcept()) {
            if (annotation.name().startsWith(PodAnnotations.APP_ARMOR)
                    || annotation.name().equals(PodAnnotations.MIRROR)) {
                annotation.as(Reason.FORBIDDEN).reportChange(FIXED);
            }
        }
    }

    /** Without that the server looks no further. */
    private static boolean keepsLength(Field containers) {
        boolean isKept = containers.size() == containers.old().size();
        if (!isKept) {
            containers.as(Reason.FORBIDDEN).reportChange("a Pod can neither gain nor lose a container");
        }
        return isKept;
    }

    private static void validateContainers(Field spec, Field containers) {
        if (!containers.textsOf("name").equals(containers.old().textsOf("name"))) {
            refuse(containers, spec);
        } else {
            containers
                    .items()
                    .forEach(container -> container.changedExcept("image").forEach(field -> refuse(field, spec)));
        }
    }

    private static void validateDeadline(Field seconds) {
        if (seconds.old().isSet()
                && (!seconds.isSet() || seconds.number() > seconds.old().number())) {
            seconds.reportChange("can only be lowered");
        }
    }

    private static void validateTolerations(Field tolerations) {
        Set<JsonNode> kept = withoutSeconds(tolerations);
        if (!kept.containsAll(withoutSeconds(tolerations.old()))) {
            tolerations
                    .as(Reason.FORBIDDEN)
                    .reportChange("can only be added to, or have their tolerationSeconds changed");
        }
    }

    private static Set<JsonNode> withoutSeconds(Field tolerations) {
        return JsonNodes.values(tolerations.json())
                .<JsonNode>map(toleration -> JsonValues.shallowCopy(toleration).without("tolerationSeconds"))
                .collect(Collectors.toSet());
    }

    /** While a Pod is gated, each of its terms may gain requirements at the end. Terms have no key but their position. */
    private static void validateNarrowing(Field terms) {
        List<Field> before = terms.old().items();
        if (before.isEmpty()) {
            return;
        }
        if (terms.size() != before.size()) {
            terms.reportChange("terms can be neither added nor removed");
            return;
        }
        List<Field> after = terms.items();
        for (int index = 0; index < after.size(); index++) {
            for (String list : List.of("matchExpressions", "matchFields")) {
                List<JsonNode> old =
                        JsonNodes.values(before.get(index).get(list).json()).toList();
                if (!JsonNodes.values(after.get(index).get(list).json())
                        .limit(old.size())
                        .toList()
                        .equals(old)) {
                    after.get(index).invalid("requirements can only be added at the end");
                }
            }
        }
    }

    private static void refuse(Field field, Field spec) {
        field.causeAt(spec).as(Reason.FORBIDDEN).reportChange(FIXED);
    }

    /** A write through {@code ephemeralcontainers} can only add to them. */
    static void prepareEphemeral(PendingWrite write) {
        JsonNode wanted = write.object().path("spec");
        write.revert();
        Members.copy("ephemeralContainers", wanted, write.object().withObjectProperty("spec"));
    }

    static void validateEphemeral(Field pod) {
        Field mirror = pod.at("metadata.annotations").get(PodAnnotations.MIRROR);
        if (mirror.isSet()) {
            mirror.causeAt("[]").report(Reason.FORBIDDEN, "a static Pod takes no ephemeral containers");
            return;
        }
        PodSpecs.validateEphemeralContainers(pod);
        Field containers = pod.at("spec.ephemeralContainers");
        long kept = containers.items().stream().filter(Field::isKept).count();
        if (kept < containers.old().size()) {
            containers.as(Reason.FORBIDDEN).reportChange("an ephemeral container can be neither changed nor removed");
        }
    }
}
