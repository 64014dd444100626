package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;

/**
 * What is known of a cluster. A rule that depends on something unknown warns, and refuses nothing.
 *
 */
public record ClusterFacts(Features features, boolean isIpv4Only) {
    public static ClusterFacts stock(ReleaseNumber release) {
        return new ClusterFacts(Features.stock(release), false);
    }
}
