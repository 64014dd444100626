package dev.fieldwise.manifests.internal.live;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.selectors.Selector;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the live objects that the manifests no longer have. As in kubectl, only the manifests' namespaces count. */
public final class Pruning {
    /** What the cluster makes by itself often has the labels of what it was made for. */
    private static final Set<String> CONTROL_PLANE =
            Set.of("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "k3s", "rke2");

    private final Selector selector;
    private final boolean takesAll;
    private final Set<ObjectId> kept;
    private final Set<String> namespaces;

    /** The targets are those of the manifests, each in its namespace. */
    public Pruning(String selector, Collection<Target> targets) {
        this.selector = parse(selector);
        this.takesAll = selector.isEmpty();
        this.kept = targets.stream().map(ObjectId::of).collect(Collectors.toSet());
        this.namespaces = namespacesOf(targets);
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
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Outside the namespaces, {@code --all} takes only what shares a manager with the manifests' objects. */
    public List<Manifest> among(Collection<Manifest> live) {
        Set<String> appliers = live.stream()
                .filter(object -> kept.contains(ObjectId.of(object.target())))
                .flatMap(Pruning::writersOf)
                .collect(Collectors.toSet());
        boolean knowsWriters = live.stream().anyMatch(Pruning::isTracked);
        return live.stream()
                .filter(object -> !kept.contains(ObjectId.of(object.target())))
                .filter(object -> selector.test(object.value()) && !isMadeByCluster(object))
                .filter(object -> object.target().namespace().isEmpty()
                        ? !takesAll || !knowsWriters || writersOf(object).anyMatch(appliers::contains)
                        : namespaces.contains(object.target().namespace()))
                .toList();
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
