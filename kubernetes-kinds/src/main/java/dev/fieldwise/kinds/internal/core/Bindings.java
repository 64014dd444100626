package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import java.time.Instant;
import java.util.Optional;

/** What Kubernetes does to a Binding. */
public final class Bindings implements Strategy {
    /** Before, any text would do as the node's name. */
    private static final Feature CHECKS_NODE_NAME = Feature.since(37);

    @Override
    public void validate(Field binding) {
        binding.at("target.kind").unlessEmpty().oneOf("Node");
        Field node = binding.at("target.name").required();
        if (binding.isOn(CHECKS_NODE_NAME)) {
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
