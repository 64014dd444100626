package dev.fieldwise.manifests.internal.live;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.KnownObjects;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Words what snapshots of a cluster do not tell, or tell to be missing. */
public final class SnapshotGaps {
    private final List<ClusterState> clusters;
    private final LiveObjects live;
    private final Catalog catalog;

    public SnapshotGaps(List<ClusterState> clusters, LiveObjects live, Catalog catalog) {
        this.clusters = clusters;
        this.live = live;
        this.catalog = catalog;
    }

    /** Whether the cluster lacks the kind in this version, and no CRD brings it. */
    public boolean cannotServe(Target target) {
        return clusters.stream().anyMatch(cluster -> cluster.lacks(target, catalog.schemas()));
    }

    private boolean isAbsent(Target target) {
        return clusters.stream().anyMatch(cluster -> cluster.absent().contains(ObjectId.of(target)));
    }

    /** Why the outcome of an apply cannot be told. */
    public Optional<String> whyUnknown(Target target) {
        if (clusters.stream().anyMatch(cluster -> cluster.unavailable().contains(target.apiVersion()))) {
            return Optional.of("the API " + target.apiVersion() + " is unavailable");
        }
        return live.find(target).isPresent()
                ? Optional.empty()
                : clusters.stream()
                        .map(cluster -> cluster.unread().get(ObjectId.of(target)))
                        .filter(Objects::nonNull)
                        .findFirst();
    }

    /** A snapshot holds only what its own manifests named. */
    public Optional<String> caveat(Target target) {
        return clusters.isEmpty() || live.find(target).isPresent() || isAbsent(target)
                ? Optional.empty()
                : Optional.of("the snapshot did not look for this object, so it is taken to be new, but may exist");
    }

    /** These are no refusals, since tools such as Helm and Argo CD can create a namespace first. */
    public List<Finding> missingNamespaces(List<Document> configs) {
        List<Target> targets = live.targetsOf(configs);
        return Pruning.namespacesOf(targets).stream()
                .map(KnownObjects::namespaceCalled)
                .filter(namespace -> isAbsent(namespace) && !targets.contains(namespace))
                .map(
                        namespace -> Finding.of(
                                Code.MISSING_NAMESPACE,
                                "the namespace " + namespace.name()
                                        + " is neither in the cluster nor in the manifests, so its objects are refused until it is created"))
                .toList();
    }

    /** What {@link LiveObjects#pruned} may have missed. */
    public List<Finding> ofPruning(String selector, boolean isClientSide, List<Document> configs) {
        List<Finding> gaps = new ArrayList<>();
        Pruning pruning = live.pruning(selector, configs);
        List<ClusterState.Listing> listings = clusters.stream()
                .map(ClusterState::listing)
                .filter(Objects::nonNull)
                .toList();
        if (!listings.isEmpty() && listings.stream().noneMatch(ClusterState.Listing::allNamespaces)) {
            Set<String> searched = new TreeSet<>();
            listings.forEach(listing -> searched.addAll(listing.namespaces()));
            name(
                    gaps,
                    Code.NOT_SEARCHED,
                    "the snapshot did not search these namespaces, so nothing in them shows as pruned",
                    pruning.namespaces().stream()
                            .filter(namespace -> !searched.contains(namespace))
                            .toList());
            if (pruning.searchesEverywhere() && !isClientSide) {
                name(
                        gaps,
                        Code.NOT_SEARCHED,
                        "only these namespaces were searched in full, so what is left in another may not show as pruned",
                        searched.isEmpty() ? Set.of("(none)") : searched);
            }
        }
        for (ClusterState cluster : clusters) {
            ClusterState.Listing listing = cluster.listing();
            if (listing == null
                    || !(listing.selector().isEmpty() || listing.selector().equals(selector))) {
                gaps.add(
                        Finding.of(
                                Code.NOT_SEARCHED,
                                "the snapshot was not taken with this --prune, so only the objects that it has can show as pruned"));
                continue;
            }
            name(gaps, Code.NOT_SEARCHED, "these were not listed, so none shows as pruned", listing.skipped());
            listing.skippedIn().entrySet().stream()
                    .collect(groupingBy(
                            Map.Entry::getValue, LinkedHashMap::new, mapping(Map.Entry::getKey, joining(", "))))
                    .forEach((resources, namespaces) -> name(
                            gaps,
                            Code.NOT_SEARCHED,
                            "in " + namespaces + " these were not listed, so none shows as pruned",
                            resources));
            name(
                    gaps,
                    Code.NOT_SEARCHED,
                    "these APIs are unavailable, so none of their objects shows as pruned",
                    new TreeSet<>(cluster.unavailable()));
        }
        if (isClientSide) {
            name(
                    gaps,
                    Code.LEFT_BY_KUBECTL,
                    "kubectl prunes only in the namespaces of its manifests, and only some kinds unless it has --prune-allowlist, so it leaves these",
                    live.missedByKubectl(selector, configs).stream()
                            .map(object -> object.target().toString())
                            .toList());
        }
        return gaps;
    }

    private static void name(List<Finding> gaps, Code code, String what, Collection<String> names) {
        if (!names.isEmpty()) {
            gaps.add(Finding.of(code, what + ": " + String.join(", ", names)));
        }
    }
}
