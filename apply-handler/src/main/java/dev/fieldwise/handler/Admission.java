package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.AdmissionPlugin.Operation;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a handler admits by: the cluster's other objects, and a server's own plugins.
 *
 * @param recordsMutations whether each plugin comes to own what it changes
 * @param waivesStrategies whether what a built-in kind's own rules find is only a warning
 */
record Admission(
        ClusterAdmission cluster, List<AdmissionPlugin> plugins, boolean recordsMutations, boolean waivesStrategies) {
    Admission with(ClusterView view) {
        return new Admission(cluster.with(view), plugins, recordsMutations, waivesStrategies);
    }

    /** What admits everything. */
    Admission none() {
        return new Admission(cluster.with(ClusterView.UNKNOWN), List.of(), false, false);
    }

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
