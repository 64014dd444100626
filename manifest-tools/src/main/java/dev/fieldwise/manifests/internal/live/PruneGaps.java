package dev.fieldwise.manifests.internal.live;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ClusterState.Listing;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.model.Code;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Words what pruning may have missed. Few accounts may list everything, so a gap is the user's to close only if it concerns
 * what the manifests are made of.
 */
public final class PruneGaps {
    private static final String UNLISTED = "these were not listed, so none shows as pruned";

    private final Pruning pruning;
    private final Set<String> usedResources;
    private final Consumer<Finding> gaps;

    public PruneGaps(Pruning pruning, List<Target> targets, Schemas schemas, Consumer<Finding> gaps) {
        this.pruning = pruning;
        this.gaps = gaps;
        this.usedResources = targets.stream()
                .flatMap(target -> schemas.find(target.apiVersion(), target.kind()).stream())
                .map(kind -> kind.plural() + (kind.group().isEmpty() ? "" : "." + kind.group()))
                .collect(toSet());
    }

    /** Only a snapshot that was taken with this selector, or with none, has all that it could prune. */
    public void findIn(Snapshots snapshots, String selector, boolean isClientSide) {
        List<Listing> listings = snapshots.all().stream()
                .map(ClusterState::listing)
                .filter(Objects::nonNull)
                .toList();
        if (!listings.isEmpty() && listings.stream().noneMatch(Listing::allNamespaces)) {
            Set<String> searched = new TreeSet<>();
            listings.forEach(listing -> searched.addAll(listing.namespaces()));
            name(
                    Code.OUT_OF_REACH,
                    "the snapshot did not search these namespaces, so nothing in them shows as pruned",
                    pruning.namespaces().stream().filter(namespace -> !searched.contains(namespace)));
            if (pruning.searchesEverywhere() && !isClientSide) {
                name(
                        Code.OUT_OF_REACH,
                        "only these namespaces were searched in full, so what is left in another may not show as pruned",
                        searched.isEmpty() ? Stream.of("(none)") : searched.stream());
            }
        }
        for (ClusterState cluster : snapshots.all()) {
            Listing listing = cluster.listing();
            if (listing != null
                    && (listing.selector().isEmpty() || listing.selector().equals(selector))) {
                findIn(cluster, listing);
            } else {
                gaps.accept(
                        Finding.of(
                                Code.NOT_SEARCHED,
                                "the snapshot was not taken with this --prune, so only the objects that it has can show as pruned"));
            }
        }
    }

    private void findIn(ClusterState cluster, Listing listing) {
        nameUnlisted(UNLISTED, listing.skipped(), true);
        Map<List<String>, List<String>> alike = new LinkedHashMap<>();
        listing.skippedIn()
                .forEach((namespace, resources) -> alike.computeIfAbsent(resources, unused -> new ArrayList<>())
                        .add(namespace));
        alike.forEach((resources, namespaces) -> nameUnlisted(
                "in " + String.join(", ", namespaces) + " " + UNLISTED,
                resources,
                !Collections.disjoint(namespaces, pruning.namespaces())));
        name(
                Code.OUT_OF_REACH,
                "these APIs are unavailable, so none of their objects shows as pruned",
                cluster.unavailable().stream().sorted());
        name(
                Code.NOT_SEARCHED,
                "the manifests lack these, which were not read and may be pruned",
                cluster.unread().keySet().stream().filter(object -> !pruning.keeps(object)));
    }

    private void nameUnlisted(String what, List<String> resources, boolean holdsManifests) {
        Predicate<String> isUsed = resource -> holdsManifests && usedResources.contains(resource);
        name(Code.NOT_SEARCHED, what, resources.stream().filter(isUsed));
        name(Code.OUT_OF_REACH, what, resources.stream().filter(isUsed.negate()));
    }

    /** Adds a finding that names some things, if there are any. */
    public void name(Code code, String what, Stream<?> things) {
        String names = things.map(Object::toString).collect(joining(", "));
        if (!names.isEmpty()) {
            gaps.accept(Finding.of(code, what + ": " + names));
        }
    }
}
