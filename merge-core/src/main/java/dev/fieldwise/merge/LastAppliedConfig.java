package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What the applier asked for the time before, as a three-way apply needs it.
 *
 * @param config in any version of the kind
 * @param normalizer cleans and defaults a copy of a config as storage would, so that neither a default nor another spelling
 *     passes for somebody's change
 * @param formerManagers the updaters that applied this config before there was an Apply entry, such as kubectl's client-side
 *     manager. A first three-way apply adopts its fields from them, and from {@code before-first-apply}
 */
public record LastAppliedConfig(JsonNode config, UnaryOperator<ObjectNode> normalizer, Set<String> formerManagers) {
    /** Copies the set. */
    public LastAppliedConfig {
        formerManagers = Set.copyOf(formerManagers);
    }

    /** For objects that are stored just as they are merged. */
    public static LastAppliedConfig of(JsonNode config) {
        return new LastAppliedConfig(config, UnaryOperator.identity(), Set.of());
    }

    /** Shows no content, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return "LastAppliedConfig[formerManagers=" + formerManagers + "]";
    }
}
