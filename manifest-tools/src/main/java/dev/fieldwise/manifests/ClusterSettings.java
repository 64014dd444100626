package dev.fieldwise.manifests;

import dev.fieldwise.handler.ApplyHandlerBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How a cluster differs from a stock one. The CRDs and snapshots among a tool's inputs add to this.
 *
 * @param schemas CRDs, OpenAPI documents and snapshots, on top of the bundled kinds
 * @param validationAsWarnings whether what breaks a built-in kind's own rules goes through, with a warning
 */
public record ClusterSettings(Manifests schemas, Map<String, Boolean> featureGates, boolean validationAsWarnings) {
    /** A stock cluster of the bundled release. */
    public static final ClusterSettings STOCK = new ClusterSettings(Manifests.NONE, Map.of(), false);

    /** Copies the map. */
    public ClusterSettings {
        featureGates = Map.copyOf(featureGates);
    }

    /** These settings with more schemas. */
    public ClusterSettings withSchemas(Manifests more) {
        return new ClusterSettings(
                Manifests.concat(List.of(schemas, more.requireReadable())), featureGates, validationAsWarnings);
    }

    /** These settings with a feature gate on or off, whatever a snapshot says. */
    public ClusterSettings withFeatureGate(String name, boolean enabled) {
        Map<String, Boolean> gates = new HashMap<>(featureGates);
        gates.put(name, enabled);
        return new ClusterSettings(schemas, gates, validationAsWarnings);
    }

    /**
     * Sets a handler's gates and the level of its validation.
     *
     * @throws BadInputException if a gate is not one that Fieldwise follows
     */
    public ApplyHandlerBuilder configure(ApplyHandlerBuilder builder) {
        try {
            featureGates.forEach(builder::featureGate);
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException("--feature-gates: " + unknown.getMessage());
        }
        return validationAsWarnings ? builder.validationAsWarnings() : builder;
    }
}
