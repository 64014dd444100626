package dev.fieldwise.manifests.internal.live;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.internal.kubectl.LastAppliedAnnotation;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.schema.Kind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Chooses the live objects that the manifests no longer have. */
public final class Pruning {
    /** What the cluster makes by itself often has the labels of what it was made for. */
    private static final Set<String> CONTROL_PLANE =
            Set.of("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "k3s", "rke2");

    /** What {@code kubectl apply --prune} looks at, unless it is given {@code --prune-allowlist}. */
    private static final Map<String, Set<String>> KUBECTL_KINDS_BY_GROUP = Map.of(
            "",
            Set.of(
                    "ConfigMap",
                    "Endpoints",
                    "Namespace",
                    "PersistentVolume",
                    "PersistentVolumeClaim",
                    "Pod",
                    "ReplicationController",
                    "Secret",
                    "Service"),
            "apps",
            Set.of("DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"),
            "batch",
            Set.of("CronJob", "Job"),
            "networking.k8s.io",
            Set.of("Ingress"));

    private final Selector selector;
    private final boolean takesAll;
    private final Set<ObjectId> kept;
    private final Set<String> namespaces;
    private final Set<String> occupiedNamespaces;
    private final boolean searchesEverywhere;

    /**
     * @param namespaceFlag that of {@code -n}, which no manifest can be outside of, or empty
     * @param targets those of the manifests, each in its namespace
     */
    public Pruning(String selector, String namespaceFlag, Collection<Target> targets) {
        this.selector = parse(selector);
        this.takesAll = selector.isEmpty();
        this.kept = targets.stream().map(ObjectId::of).collect(toSet());
        this.occupiedNamespaces = targets.stream().map(Target::namespace).collect(toSet());
        this.searchesEverywhere = !takesAll && namespaceFlag.isEmpty();
        this.namespaces = namespacesOf(targets);
        if (!takesAll && !namespaceFlag.isEmpty()) {
            namespaces.add(namespaceFlag);
        }
    }

    /** Labels find an object even where no manifest is left. Without any, that would be the whole cluster. */
    public boolean searchesEverywhere() {
        return searchesEverywhere;
    }

    /** Those that are searched in any case. */
    public Set<String> namespaces() {
        return namespaces;
    }

    public static Selector parse(String selector) {
        try {
            return Selector.parse(selector);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--selector: " + e.getMessage());
        }
    }

    /** Those that the objects are in, and those that they are. */
    public static Set<String> namespacesOf(Collection<Target> targets) {
        return targets.stream()
                .map(target -> target.apiVersion().equals("v1") && target.kind().equals("Namespace")
                        ? target.name()
                        : target.namespace())
                .filter(namespace -> !namespace.isEmpty())
                .collect(toCollection(TreeSet::new));
    }

    /** Outside the namespaces, {@code --all} takes only what shares a manager with the manifests' objects. */
    public List<Manifest> among(Collection<Manifest> live) {
        Set<String> appliers = live.stream()
                .filter(object -> kept.contains(ObjectId.of(object.target())))
                .flatMap(Pruning::writersOf)
                .collect(toSet());
        boolean knowsWriters = live.stream().anyMatch(Pruning::isTracked);
        return candidates(live)
                .filter(object -> !isMadeByCluster(object))
                .filter(object -> !object.target().namespace().isEmpty()
                        || !takesAll
                        || !knowsWriters
                        || writersOf(object).anyMatch(appliers::contains))
                .toList();
    }

    /** What plain {@code kubectl apply --prune} deletes. It goes by its annotation alone, whoever made or owns the object. */
    public List<Manifest> clientSideAmong(Collection<Manifest> live) {
        return candidates(live)
                .filter(object -> hasLastApplied(object) && isSeenByKubectl(object.target()))
                .toList();
    }

    /** What kubectl has applied and the manifests no longer have, but its pruning does not look at. */
    public List<Manifest> missedByKubectl(Collection<Manifest> live) {
        return among(live).stream()
                .filter(object -> hasLastApplied(object) && !isSeenByKubectl(object.target()))
                .toList();
    }

    boolean keeps(ObjectId object) {
        return kept.contains(object);
    }

    private Stream<Manifest> candidates(Collection<Manifest> live) {
        return live.stream()
                .filter(object -> !kept.contains(ObjectId.of(object.target())) && selector.test(object.value()))
                .filter(object -> searchesEverywhere
                        || object.target().namespace().isEmpty()
                        || namespaces.contains(object.target().namespace()));
    }

    private boolean isSeenByKubectl(Target target) {
        return KUBECTL_KINDS_BY_GROUP
                        .getOrDefault(Kind.groupOf(target.apiVersion()), Set.of())
                        .contains(target.kind())
                && (target.namespace().isEmpty() || occupiedNamespaces.contains(target.namespace()));
    }

    private static boolean hasLastApplied(Manifest object) {
        return !LastAppliedAnnotation.textOf(object.value()).isEmpty();
    }

    private static boolean isMadeByCluster(Manifest object) {
        Target target = object.target();
        return JsonNodes.values(object.value().at("/metadata/ownerReferences"))
                        .anyMatch(owner -> owner.path("controller").asBoolean())
                || (isTracked(object)
                        ? writersOf(object).findAny().isEmpty()
                        : target.kind().equals("ServiceAccount")
                                && target.name().equals("default"));
    }

    private static boolean isTracked(Manifest object) {
        return !object.value().at("/metadata/managedFields").isEmpty();
    }

    private static Stream<String> writersOf(Manifest object) {
        return JsonNodes.values(object.value().at("/metadata/managedFields"))
                .filter(entry -> entry.path("subresource").asText().isEmpty())
                .map(entry -> entry.path("manager").asText())
                .filter(manager -> !CONTROL_PLANE.contains(manager));
    }
}
