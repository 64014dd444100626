package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Schemas from a cluster, or from the classes of one's own custom resources.
 *
 * <pre>{@code
 * Schemas served = Fabric8Schemas.of(client);
 * Schemas declared = Schemas.kubernetes().with(Fabric8Schemas.crd(Widget.class));
 * }</pre>
 */
public final class Fabric8Schemas {
    private static final Duration USUAL_MAX_AGE = Duration.ofSeconds(10);

    private Fabric8Schemas() {}

    /** The same as {@link #of(KubernetesClient, Duration)} with 10 seconds. */
    public static Schemas of(KubernetesClient client) {
        return of(client, USUAL_MAX_AGE);
    }

    /**
     * The kinds that a cluster publishes at {@code /openapi/v3}. A group is fetched when one of its kinds is first asked for,
     * and a missing custom kind is looked for again each time. If a fetch fails, whatever asked throws a
     * {@code KubernetesClientException}, and the next one tries again.
     *
     * <p>The release, whose defaults and rules a handler follows, is read from {@code /version} now, and only now. If that
     * fails, a warning is logged and it is that of {@link Schemas#kubernetes()}. {@link Schemas#withKubernetesRelease} names another.
     *
     * @param maxAge how long a group is trusted. Its next use after that asks whether it has changed, in one small request
     * @throws IllegalArgumentException if that is negative
     */
    public static Schemas of(KubernetesClient client, Duration maxAge) {
        if (maxAge.isNegative()) {
            throw new IllegalArgumentException("maxAge must not be negative");
        }
        return of(client, maxAge, ServedRelease.orDefault(client::raw));
    }

    /** For a caller that can try again: throws, and assumes no release, if the cluster does not answer just now. */
    static Schemas ofAnswering(KubernetesClient client) {
        return of(client, USUAL_MAX_AGE, ServedRelease.of(client::raw));
    }

    private static Schemas of(KubernetesClient client, Duration maxAge, Schemas bundled) {
        return new ClusterKinds(client::raw, bundled, maxAge, System::nanoTime).schemas();
    }

    /**
     * The CRD that fabric8's generator makes of a class and its annotations, among them those of {@link Merge}. It needs
     * {@code io.fabric8:crd-generator-api-v2}, in the version of the client.
     *
     * @param versions a class for each version of one kind
     * @throws IllegalArgumentException if they are not of exactly one kind, or the generator refuses them
     * @throws IllegalStateException if the generator is not on the class path
     */
    @SafeVarargs
    public static ObjectNode crd(Class<? extends HasMetadata>... versions) {
        List<Class<? extends HasMetadata>> classes = new ArrayList<>();
        for (Class<? extends HasMetadata> version : versions) {
            classes.add(version);
        }
        try {
            Class.forName("io.fabric8.crdv2.generator.CRDGenerator");
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "to make a CRD of a class, add the dependency io.fabric8:crd-generator-api-v2, in the version of"
                            + " your fabric8 client",
                    e);
        }
        return GeneratedCrds.of(classes);
    }
}
