package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.pod.PodAnnotations;
import dev.fieldwise.kinds.internal.pod.PodSpecs;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;

/** What a write through a Pod's {@code ephemeralcontainers} may change: it can add to them. */
final class EphemeralContainers {
    private EphemeralContainers() {}

    static void prepare(PendingWrite revision) {
        JsonNode wanted = revision.object().path("spec");
        revision.revert();
        Members.copy("ephemeralContainers", wanted, revision.object().withObjectProperty("spec"));
    }

    static void validate(Field pod) {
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
