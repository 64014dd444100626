package dev.fieldwise.schema;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import org.jspecify.annotations.Nullable;

/**
 * One version of a kind.
 *
 * @param served whether requests may use it
 * @param storage whether a CRD names it as the one that objects are stored in
 * @param hasStatus whether {@code status} is written through a subresource of its own
 * @param replicasPath the field that the {@code scale} subresource writes, or null if there is none
 */
public record KindVersion(
        String apiVersion,
        Schema schema,
        Topology topology,
        boolean served,
        boolean storage,
        boolean hasStatus,
        @Nullable FieldPath replicasPath) {
    static final FieldPath USUAL_REPLICAS = FieldPath.of("spec", "replicas");

    @Override
    public String toString() {
        return apiVersion;
    }
}
