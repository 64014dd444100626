package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.kinds.ClusterView;
import java.util.Set;

/**
 * What is known of a cluster beside its release. A rule that depends on something unknown warns, and refuses nothing.
 *
 * @param gates those that are on
 * @param objects its other objects
 */
public record ClusterFacts(Set<FeatureGate> gates, boolean isIpv4Only, ClusterView objects) {
    public static final ClusterFacts UNKNOWN = new ClusterFacts(Set.of(), false, ClusterView.UNKNOWN);
}
