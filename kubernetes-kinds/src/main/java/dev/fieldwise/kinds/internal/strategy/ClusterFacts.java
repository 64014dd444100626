package dev.fieldwise.kinds.internal.strategy;

import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a cluster. A rule that depends on something unknown warns, and refuses nothing.
 *
 */
public record ClusterFacts(
        Features features, boolean isIpv4Only, @Nullable Cidr serviceRange) {
    /** That of the reference server. Node ports have their usual range wherever the range of addresses is known. */
    public static final String STOCK_SERVICE_RANGE = "10.96.0.0/16";

    public static ClusterFacts stock(ReleaseNumber release) {
        return new ClusterFacts(Features.stock(release), false, null);
    }
}
