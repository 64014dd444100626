package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.AdmissionPlugin.Operation;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a handler admits, beside what a stock cluster does.
 *
 * @param recordsMutations whether each plugin comes to own what it changes
 * @param waivesStrategies whether what a built-in kind's own rules find is only a warning
 */
record Admission(List<AdmissionPlugin> plugins, boolean recordsMutations, boolean waivesStrategies) {
    static final Admission NONE = new Admission(List.of(), false, false);

    /** The names that plugins own fields under. */
    Set<String> recordedManagers() {
        if (!recordsMutations) {
            return Set.of();
        }
        return plugins.stream()
                .filter(AdmissionPlugin.Mutating.class::isInstance)
                .map(AdmissionPlugin::name)
                .collect(Collectors.toSet());
    }

    List<AdmissionPlugin> handling(Operation operation, Kind kind, Subresource subresource) {
        if (plugins.isEmpty()) {
            return plugins;
        }
        String resource = PluginView.resourceOf(kind);
        return plugins.stream()
                .filter(plugin -> plugin.handles(operation, resource, subresource))
                .toList();
    }

    /** The chain for a write. The live object is null on creation. */
    AdmissionChain chain(Endpoint endpoint, WriteRequest request, @Nullable JsonNode live, Diagnostics diagnostics) {
        return new AdmissionChain(
                this, live == null ? Operation.CREATE : Operation.UPDATE, endpoint, request, live, diagnostics);
    }
}
