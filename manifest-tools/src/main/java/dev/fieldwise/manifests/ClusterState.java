package dev.fieldwise.manifests;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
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
 * @param namespace where a manifest goes that names none
 * @param schemas its OpenAPI documents and CRDs
 * @param gates the feature gates that are taken to be on
 * @param absent the objects that were looked for, and are not there
 * @param unread why it is not known whether an object is there
 * @param unserved the kinds that were asked for and that it lacks, such as {@code CronJob in batch/v1beta1}
 * @param unavailable the APIs that were down, such as {@code metrics.k8s.io/v1beta1}, so that their kinds are not known
 * @param namespaceLabels the labels of the namespaces that were read, by name
 * @param listing what was listed for pruning, or null if nothing was
 */
public record ClusterState(
        String namespace,
        List<JsonNode> schemas,
        Set<String> gates,
        Set<ObjectId> absent,
        Map<ObjectId, String> unread,
        Set<String> unserved,
        Set<String> unavailable,
        Map<String, Map<String, String>> namespaceLabels,
        @Nullable Listing listing) {
    /** What messages call the source of objects that come straight from a cluster. */
    public static final String SOURCE = "<cluster>";

    /** Copies the collections, and keeps the order of the objects. */
    public ClusterState {
        schemas = List.copyOf(schemas);
        gates = Set.copyOf(gates);
        absent = Collections.unmodifiableSet(new LinkedHashSet<>(absent));
        unread = Collections.unmodifiableMap(new LinkedHashMap<>(unread));
        unserved = Set.copyOf(unserved);
        unavailable = Set.copyOf(unavailable);
        namespaceLabels = Map.copyOf(namespaceLabels);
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

    /** A target's kind and version, as {@link #unserved} spells them. */
    public static String kindOf(Target target) {
        return target.kind() + " in " + target.apiVersion();
    }

    /**
     * These schemas with the cluster's on top.
     *
     * @throws BadInputException if one of the cluster's cannot be used
     */
    public Schemas addTo(Schemas known) {
        Schemas all = known;
        for (JsonNode schema : schemas) {
            try {
                all = all.with(schema);
            } catch (InvalidSchemaException broken) {
                throw new BadInputException(
                        ("the cluster's schema " + Target.of(schema).name()).strip() + " cannot be used: "
                                + broken.faults().get(0));
            }
        }
        return all;
    }

    /** Whether a write of this kind would fail because the cluster lacks it, and no CRD among the schemas brings it. */
    public boolean lacks(Target target, Schemas all) {
        return unserved.contains(kindOf(target))
                && all.find(target.apiVersion(), target.kind())
                        .filter(kind -> !kind.builtIn()
                                && kind.versions().values().stream()
                                        .anyMatch(version -> version.served()
                                                && version.apiVersion().equals(target.apiVersion())))
                        .isEmpty();
    }

    /** As the first document of a snapshot. */
    public JsonNode header() {
        return SnapshotHeader.of(this);
    }
}
