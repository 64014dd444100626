package dev.fieldwise.fabric8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.fabric8.ClusterKinds.UnavailableException;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.net.HttpURLConnection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses the bundled schemas of a cluster's release. The function gives the body at a path of the cluster, or null for a 404. */
final class ServedRelease {
    private static final Logger LOG = LoggerFactory.getLogger(ServedRelease.class);
    private static final String VERSION = "/version";

    private ServedRelease() {}

    /** Falls back to the default release only if asking again would not help, and otherwise throws. */
    static Schemas of(Function<String, @Nullable String> get) {
        String body;
        try {
            body = get.apply(VERSION);
        } catch (KubernetesClientException e) {
            if (e.getCode() == HttpURLConnection.HTTP_FORBIDDEN) {
                return assumed("it is forbidden");
            }
            throw new UnavailableException(VERSION, "the request failed", e);
        }
        if (body == null) {
            return assumed("it is not found");
        }
        Schemas bundled;
        try {
            bundled = Schemas.kubernetes(
                    new ObjectMapper().readTree(body).path("gitVersion").asText());
        } catch (JsonProcessingException | IllegalArgumentException e) {
            return assumed("the answer names no release");
        }
        if (!bundled.requestedRelease().equals(bundled.kubernetesRelease())) {
            LOG.warn(
                    "the rules of Kubernetes {} are not known, so those of {} are used",
                    bundled.requestedRelease(),
                    bundled.kubernetesRelease());
        }
        return bundled;
    }

    /** A handler may be made before its cluster is up. */
    static Schemas orDefault(Function<String, @Nullable String> get) {
        try {
            return of(get);
        } catch (UnavailableException e) {
            return assumed("the request failed");
        }
    }

    private static Schemas assumed(String why) {
        Schemas bundled = Schemas.kubernetes();
        LOG.warn(
                "cannot read the cluster's release at {}: {}. The rules of Kubernetes {} are used",
                VERSION,
                why,
                bundled.kubernetesRelease());
        return bundled;
    }
}
