package dev.fieldwise.manifests;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What was learned of a cluster beside its objects. It is the first document of a snapshot, so it is a stored format.
 *
 * @param source what messages call the snapshot or the cluster, as the positions of its objects do
 * @param namespace where a manifest goes that names none
 * @param schemas its OpenAPI documents and CRDs
 * @param kubernetesVersion its release, such as {@code 1.33}, or empty if that is not known
 * @param gates whether a feature gate is on. Any other is as on a stock cluster
 * @param absent the objects that were looked for, and are not there
 * @param unread why it is not known whether an object is there
 * @param served the kinds that were asked for and that it has, such as {@code CronJob in batch/v1}
 * @param unserved those that it lacks
 * @param unavailable the APIs that were down, such as {@code metrics.k8s.io/v1beta1}, so that their kinds are not known
 * @param admission the objects that admission reads, or null if they were not looked for
 * @param listing what was listed for pruning, or null if nothing was
 */
public record ClusterState(
        String source,
        String namespace,
        List<JsonNode> schemas,
        String kubernetesVersion,
        Map<String, Boolean> gates,
        Set<ObjectId> absent,
        Map<ObjectId, String> unread,
        Set<String> served,
        Set<String> unserved,
        Set<String> unavailable,
        @Nullable AdmissionObjects admission,
        @Nullable Listing listing) {

    /** Copies the collections, and keeps the order of the objects. */
    public ClusterState {
        schemas = List.copyOf(schemas);
        gates = Map.copyOf(gates);
        absent = Collections.unmodifiableSet(new LinkedHashSet<>(absent));
        unread = Collections.unmodifiableMap(new LinkedHashMap<>(unread));
        served = Set.copyOf(served);
        unserved = Set.copyOf(unserved);
        unavailable = Set.copyOf(unavailable);
    }

    /**
     * The search for objects to prune.
     *
     * @param selector empty for all objects
     * @param namespaces those that were searched
     * @param allNamespaces whether every other namespace was searched too
     * @param skipped the resources that could not be listed, or were not to be
     * @param skippedIn by namespace, the resources that could be listed only in others
     */
    public record Listing(
            String selector,
            List<String> namespaces,
            boolean allNamespaces,
            List<String> skipped,
            Map<String, List<String>> skippedIn) {
        /** Copies the collections. */
        public Listing {
            namespaces = List.copyOf(namespaces);
            skipped = List.copyOf(skipped);
            skippedIn = Collections.unmodifiableMap(new TreeMap<>(skippedIn));
        }
    }
}
