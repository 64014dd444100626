package dev.fieldwise.schema;

import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.SchemaField;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One version of a kind.
 *
 * @param served whether requests may use it
 * @param storage whether a CRD names it as the one that objects are stored in
 * @param hasStatus whether {@code status} is written through a subresource of its own
 * @param scaling null if there is no {@code scale} subresource
 * @param deprecation the warning that each request gets, if a CRD marks the version as deprecated
 */
public record KindVersion(
        String apiVersion,
        Schema schema,
        Topology topology,
        boolean served,
        boolean storage,
        boolean hasStatus,
        @Nullable Scaling scaling,
        @Nullable String deprecation) {
    private static final Pattern STABLE = Pattern.compile("(.*/)?v\\d+");

    /** The fields that the {@code scale} subresource writes and shows. */
    public record Scaling(
            FieldPath replicas,
            FieldPath statusReplicas,
            @Nullable FieldPath selector) {
        static final Scaling USUAL = new Scaling(
                FieldPath.of("spec", "replicas"), FieldPath.of("status", "replicas"), FieldPath.of("spec", "selector"));
    }

    /** A whole object, from which its fields can be walked. */
    public SchemaField root() {
        return new SchemaField("", schema, topology, false, false);
    }

    /** Whether it is neither an alpha nor a beta version. */
    public boolean isStable() {
        return STABLE.matcher(apiVersion).matches();
    }

    @Override
    public String toString() {
        return apiVersion;
    }
}
