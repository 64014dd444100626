package dev.fieldwise.manifests.internal.live;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The objects that stand in for a cluster, matched by group, kind, namespace and name. */
public final class LiveObjects {
    private final Catalog catalog;
    private final String namespaceFlag;
    private final List<ClusterState> clusters;
    private final List<Manifest> objects = new ArrayList<>();
    private final Map<Name, Map<String, Manifest>> byName = new HashMap<>();

    public LiveObjects(List<Manifest> objects, Catalog catalog, String namespaceFlag, List<ClusterState> clusters) {
        this.clusters = clusters;
        this.catalog = catalog;
        this.namespaceFlag = namespaceFlag;
        for (Manifest object : objects) {
            // With no schema to tell the scope, a live object that has no namespace is cluster-scoped.
            Target target = catalog.placed(object.target(), hasSchema(object.target()) ? namespaceFlag : "");
            this.objects.add(new Manifest(object.document(), target));
            Manifest twin = byName.computeIfAbsent(Name.of(target), unused -> new TreeMap<>())
                    .put(target.namespace(), object);
            if (twin != null) {
                throw new BadInputException(object.document().position() + ": " + target + " is also at "
                        + twin.document().position());
            }
        }
    }

    /** The object that a config is meant for. Without a namespace it takes the flag's, the cluster's, or that of its only live namesake. */
    public Target targetOf(Manifest config) {
        whyMisplaced(config).ifPresent(why -> {
            throw new BadInputException(config.document().position(JsonPointer.compile("/metadata/namespace")) + ": "
                    + config.target() + ": " + why);
        });
        return placed(config.target());
    }

    /** Why it has no {@link #targetOf target}. */
    public Optional<String> whyMisplaced(Manifest config) {
        Set<String> candidates = namespacesFor(config.target());
        if (config.target().namespace().isEmpty() && namespaceFlag.isEmpty() && candidates.size() > 1) {
            return Optional.of("it is live in several namespaces (" + String.join(", ", candidates)
                    + "); choose one with --namespace");
        }
        String namespace = placed(config.target()).namespace();
        return namespace.isEmpty() || namespaceFlag.isEmpty() || namespace.equals(namespaceFlag)
                ? Optional.empty()
                : Optional.of("it is not in " + namespaceFlag + ", the namespace that --namespace gives");
    }

    private Target placed(Target named) {
        if (!hasSchema(named) && isKnownWithoutNamespace(named.inNamespace(""))) {
            return named.inNamespace("");
        }
        Set<String> candidates = namespacesFor(named);
        return catalog.placed(
                named,
                namespaceFlag.isEmpty() && candidates.size() == 1
                        ? candidates.iterator().next()
                        : namespaceFlag);
    }

    private boolean hasSchema(Target target) {
        return catalog.schemas().find(target.apiVersion(), target.kind()).isPresent();
    }

    /** A cluster's discovery gave the scope of what it found absent or could not read. */
    private boolean isKnownWithoutNamespace(Target target) {
        ObjectId id = ObjectId.of(target);
        return find(target).isPresent()
                || clusters.stream()
                        .anyMatch(cluster -> cluster.absent().contains(id)
                                || cluster.unread().containsKey(id));
    }

    private Set<String> namespacesFor(Target named) {
        Set<String> ofClusters = clusters.stream().map(ClusterState::namespace).collect(Collectors.toSet());
        return ofClusters.size() == 1
                ? ofClusters
                : byName.getOrDefault(Name.of(named), Map.of()).keySet();
    }

    public Optional<Manifest> find(Target target) {
        return Optional.ofNullable(
                byName.getOrDefault(Name.of(target), Map.of()).get(target.namespace()));
    }

    public List<Manifest> pruned(String selector, boolean isClientSide, List<Document> configs) {
        Pruning pruning = pruning(selector, configs);
        return isClientSide ? pruning.clientSideAmong(objects) : pruning.among(objects);
    }

    List<Manifest> missedByKubectl(String selector, List<Document> configs) {
        return pruning(selector, configs).missedByKubectl(objects);
    }

    Pruning pruning(String selector, List<Document> configs) {
        return new Pruning(selector, namespaceFlag, targetsOf(configs));
    }

    List<Target> targetsOf(List<Document> configs) {
        return configs.stream().map(config -> placed(Target.of(config.value()))).toList();
    }

    private record Name(String group, String kind, String name) {
        static Name of(Target target) {
            return new Name(Kind.groupOf(target.apiVersion()), target.kind(), target.name());
        }
    }
}
