package dev.fieldwise.manifests.internal.live;

import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The objects that stand in for a cluster, matched by group, kind, namespace and name. */
public final class LiveObjects {
    private final Catalog catalog;
    private final String namespaceFlag;
    private final Snapshots snapshots;
    private final List<Manifest> objects = new ArrayList<>();
    private final Map<ObjectId, Map<String, Manifest>> byName = new HashMap<>();

    public LiveObjects(List<Manifest> objects, Catalog catalog, String namespaceFlag, Snapshots snapshots) {
        this.snapshots = snapshots;
        this.catalog = catalog;
        this.namespaceFlag = namespaceFlag;
        for (Manifest object : objects) {
            // With no schema to tell the scope, a live object that has no namespace is cluster-scoped.
            Target target = catalog.placed(
                    object.target(), catalog.kindOf(object.target()).isPresent() ? namespaceFlag : "");
            this.objects.add(new Manifest(object.document(), target));
            Manifest twin = byName.computeIfAbsent(nameOf(target), unused -> new TreeMap<>())
                    .put(target.namespace(), object);
            if (twin != null) {
                throw new BadInputException(object.document().position() + ": " + target + " is also at "
                        + twin.document().position());
            }
        }
    }

    /** Why a config has no {@link #placed place}. */
    public Optional<Finding> whyMisplaced(Manifest config) {
        Set<String> candidates = namespacesFor(config.target());
        String namespace = placed(config.target()).namespace();
        String why;
        if (config.target().namespace().isEmpty() && namespaceFlag.isEmpty() && candidates.size() > 1) {
            why = "it is live in several namespaces (" + String.join(", ", candidates)
                    + "); choose one with --namespace";
        } else if (!namespace.isEmpty() && !namespaceFlag.isEmpty() && !namespace.equals(namespaceFlag)) {
            why = "it is not in " + namespaceFlag + ", the namespace that --namespace gives";
        } else {
            return Optional.empty();
        }
        return Optional.of(config.refusal(FieldPath.ROOT, "/metadata/namespace", why));
    }

    /** The object that a config is meant for. Without a namespace it takes the flag's, the cluster's, or that of its only live namesake. */
    public Target placed(Target named) {
        // A cluster's discovery gave the scope of what it found absent or could not read.
        Target clusterScoped = named.inNamespace("");
        if (catalog.kindOf(named).isEmpty() && (find(clusterScoped).isPresent() || snapshots.misses(clusterScoped))) {
            return clusterScoped;
        }
        Set<String> candidates = namespacesFor(named);
        return catalog.placed(
                named,
                namespaceFlag.isEmpty() && candidates.size() == 1
                        ? candidates.iterator().next()
                        : namespaceFlag);
    }

    private Set<String> namespacesFor(Target named) {
        Set<String> ofClusters =
                snapshots.all().stream().map(ClusterState::namespace).collect(toSet());
        return ofClusters.size() == 1
                ? ofClusters
                : byName.getOrDefault(nameOf(named), Map.of()).keySet();
    }

    public Optional<Manifest> find(Target target) {
        return Optional.ofNullable(byName.getOrDefault(nameOf(target), Map.of()).get(target.namespace()));
    }

    /** Each in its namespace. */
    public List<Manifest> all() {
        return objects;
    }

    private static ObjectId nameOf(Target target) {
        return ObjectId.of(target.inNamespace(""));
    }
}
