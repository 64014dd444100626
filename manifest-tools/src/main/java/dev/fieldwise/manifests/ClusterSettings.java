package dev.fieldwise.manifests;

import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a cluster differs from a stock one, and who writes to it. The CRDs and snapshots among a tool's inputs add to this.
 *
 * @param schemas CRDs, OpenAPI documents and snapshots, on top of the bundled kinds
 * @param kubernetesVersion the release that was chosen, such as {@code 1.33}, or empty
 * @param validationAsWarnings whether what breaks a built-in kind's own rules goes through, with a warning
 * @param namespace where a manifest goes that names none, or empty for that of a snapshot or a live object, or else {@code default}
 * @param user who applies, for admission policies, or null if that is not known
 * @param type the definition that the documents are plain resources of, or empty if they are Kubernetes objects
 * @param catalogues folders of JSON schemas, for the kinds that have no other
 */
public record ClusterSettings(
        Manifests schemas,
        String kubernetesVersion,
        Map<String, Boolean> featureGates,
        boolean validationAsWarnings,
        String namespace,
        @Nullable UserInfo user,
        String type,
        List<Path> catalogues) {
    /** A stock cluster. Its release is that of a snapshot among the inputs, or else 1.34. */
    public static final ClusterSettings STOCK =
            new ClusterSettings(Manifests.NONE, "", Map.of(), false, "", null, "", List.of());

    /** Copies the collections. */
    public ClusterSettings {
        featureGates = Map.copyOf(featureGates);
        catalogues = List.copyOf(catalogues);
    }

    /** These settings with more schemas. */
    public ClusterSettings withSchemas(Manifests more) {
        return new ClusterSettings(
                Manifests.concat(List.of(schemas, more.requireReadable())),
                kubernetesVersion,
                featureGates,
                validationAsWarnings,
                namespace,
                user,
                type,
                catalogues);
    }

    /**
     * These settings for a release of Kubernetes, whatever a snapshot says.
     *
     * @param release such as {@code 1.33} or {@code v1.33.4}
     * @throws BadInputException if it names no release
     */
    public ClusterSettings withKubernetesVersion(String release) {
        try {
            return new ClusterSettings(
                    schemas,
                    ReleaseNumber.parse(release).toString(),
                    featureGates,
                    validationAsWarnings,
                    namespace,
                    user,
                    type,
                    catalogues);
        } catch (IllegalArgumentException noRelease) {
            throw new BadInputException("--kubernetes-version: " + noRelease.getMessage());
        }
    }

    /** These settings with a feature gate on or off, whatever a snapshot says. */
    public ClusterSettings withFeatureGate(String name, boolean enabled) {
        Map<String, Boolean> gates = new HashMap<>(featureGates);
        gates.put(name, enabled);
        return new ClusterSettings(
                schemas, kubernetesVersion, gates, validationAsWarnings, namespace, user, type, catalogues);
    }

    /** These settings with a namespace for the manifests that name none. */
    public ClusterSettings withNamespace(String name) {
        return new ClusterSettings(
                schemas, kubernetesVersion, featureGates, validationAsWarnings, name, user, type, catalogues);
    }

    /** These settings with the user that admission policies see. */
    public ClusterSettings withUser(UserInfo who) {
        return new ClusterSettings(
                schemas, kubernetesVersion, featureGates, validationAsWarnings, namespace, who, type, catalogues);
    }

    /** These settings with a folder of JSON schemas named {@code GROUP/KIND_VERSION.json}. Each is read when its kind is met. */
    public ClusterSettings withCatalogue(Path folder) {
        return new ClusterSettings(
                schemas,
                kubernetesVersion,
                featureGates,
                validationAsWarnings,
                namespace,
                user,
                type,
                Stream.concat(catalogues.stream(), Stream.of(folder)).toList());
    }

    /** These settings for validating, comparing and merging plain resources, whose type is a definition in the schemas. */
    public ClusterSettings withType(String definition) {
        return new ClusterSettings(
                schemas,
                kubernetesVersion,
                featureGates,
                validationAsWarnings,
                namespace,
                user,
                definition,
                catalogues);
    }

    /**
     * Sets a handler's gates and the level of its validation.
     *
     * @throws BadInputException if the handler's release lacks a gate or has locked it, or if Fieldwise does not follow it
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
