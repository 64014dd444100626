package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Labels;
import java.time.Instant;
import java.util.Optional;

/** What Kubernetes does to a Binding. */
public final class Bindings implements Strategy {
    /** Before, any text would do as the node's name, a label or an annotation. */
    private static final Feature CHECKS_FORMS = Feature.since(37);

    @Override
    public Traits traits() {
        return Traits.of(Trait.BARE_FINALIZERS);
    }

    /** A Binding is never stored, so only what the Pod gets of it matters. */
    @Override
    public void validateMetadata(Field metadata) {
        if (metadata.isOn(CHECKS_FORMS)) {
            Labels.validate(metadata.get("labels"));
            Labels.validateAnnotations(metadata.get("annotations"));
        }
    }

    @Override
    public void validate(Field binding) {
        binding.at("target.kind").unlessEmpty().oneOf("Node");
        Field node = binding.at("target.name").required();
        if (binding.isOn(CHECKS_FORMS)) {
            node.matches(Names.DNS_SUBDOMAIN);
        }
    }

    /** Why a Pod cannot be bound to a node, if it cannot. */
    public static Optional<String> objectionTo(JsonNode pod) {
        if (pod.path("metadata").has("deletionTimestamp")) {
            return Optional.of("it is being deleted");
        }
        if (!Members.text(pod.path("spec"), "nodeName").isEmpty()) {
            return Optional.of("it is already assigned to a node");
        }
        return Optional.of("it has scheduling gates")
                .filter(why -> !pod.at("/spec/schedulingGates").isEmpty());
    }

    /** Nobody comes to own what this sets. */
    public static void bind(ObjectNode pod, JsonNode binding, Instant now) {
        pod.withObjectProperty("spec").set("nodeName", binding.at("/target/name"));
        JsonNodes.forEachEntry(
                binding.at("/metadata/annotations"),
                (name, value) -> pod.withObject("/metadata/annotations").set(name, value));
        PodConditions.set(pod, "PodScheduled", now);
    }
}
