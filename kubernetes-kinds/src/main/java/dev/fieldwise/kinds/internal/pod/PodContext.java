package dev.fieldwise.kinds.internal.pod;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a container's rules need to know of the pod around it.
 *
 * @param volumes the names of all
 * @param claimVolumes the names of those that a claim backs
 * @param emptyDirs the names of those that are an emptyDir
 * @param resourceClaims the names of the pod's
 */
record PodContext(
        Field spec,
        Use use,
        Set<String> volumes,
        Set<String> claimVolumes,
        Set<String> emptyDirs,
        Set<String> resourceClaims) {
    /** Where a PodSpec stands. */
    enum Use {
        POD,
        TEMPLATE,
        /** Its controller sets the host name and the subdomain, and adds a volume for each claim. */
        STATEFUL_TEMPLATE
    }

    static PodContext ofPod(Field pod) {
        return of(pod.get("spec"), Use.POD, Set.of());
    }

    static PodContext ofTemplate(Field spec) {
        return of(spec, Use.TEMPLATE, Set.of());
    }

    static PodContext ofStatefulSet(Field spec, Set<String> claims) {
        return of(spec, Use.STATEFUL_TEMPLATE, claims);
    }

    /** Whether the spec that this one replaces has such a value at a {@linkplain PodPaths path}. */
    boolean had(String path, Predicate<JsonNode> value) {
        return PodPaths.any(spec.old().json(), path, value);
    }

    boolean isTemplate() {
        return use != Use.POD;
    }

    private static PodContext of(Field spec, Use use, Set<String> addedClaims) {
        Set<String> volumes = new HashSet<>(addedClaims);
        Set<String> claimVolumes = new HashSet<>(addedClaims);
        Set<String> emptyDirs = new HashSet<>();
        for (Field volume : spec.get("volumes").items()) {
            volumes.add(volume.get("name").text());
            if (volume.get("persistentVolumeClaim").isSet()
                    || volume.get("ephemeral").isSet()) {
                claimVolumes.add(volume.get("name").text());
            } else if (volume.get("emptyDir").isSet()) {
                emptyDirs.add(volume.get("name").text());
            }
        }
        Set<String> resourceClaims = Set.copyOf(spec.get("resourceClaims").textsOf("name"));
        return new PodContext(spec, use, volumes, claimVolumes, emptyDirs, resourceClaims);
    }
}
