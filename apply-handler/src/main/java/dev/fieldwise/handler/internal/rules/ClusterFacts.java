package dev.fieldwise.handler.internal.rules;

import dev.fieldwise.handler.internal.model.FeatureGate;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a cluster beside its release. A rule that depends on something unknown warns, and refuses nothing.
 *
 * @param gates those that are on
 * @param namespaceLabels the labels of a namespace by its name, or null if they cannot be looked up
 */
public record ClusterFacts(
        Set<FeatureGate> gates,
        boolean isIpv4Only,
        @Nullable Function<String, Map<String, String>> namespaceLabels) {
    public static final ClusterFacts UNKNOWN = new ClusterFacts(Set.of(), false, null);
}
