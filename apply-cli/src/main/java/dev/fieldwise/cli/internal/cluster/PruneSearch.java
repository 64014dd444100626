package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.cli.internal.cluster.ApiProxy.Answer;
import dev.fieldwise.cli.internal.cluster.Discovery.ApiResource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lists the objects of every kind that could be pruned, and keeps account of what could not be listed. */
final class PruneSearch {
    /** Nobody applies these, and there can be very many. */
    private static final Set<String> NEVER_PRUNED = Set.of("events", "events.events.k8s.io", "nodes");

    private final ApiProxy api;
    private final String selector;
    private final Consumer<Answer> found;
    private final List<ApiResource> namespaced = new ArrayList<>();
    private final List<ApiResource> clusterScoped = new ArrayList<>();

    /** The namespaced kinds that the account may not list in the whole cluster at once. */
    private final List<ApiResource> restricted = new ArrayList<>();

    /** By resource, the namespaces in which it could not be listed. The empty one stands for the whole cluster. */
    private final Map<String, Set<String>> failures = new TreeMap<>();

    /** One kind in one namespace, or with none in the whole cluster. */
    private record Query(String namespace, ApiResource resource) {}

    PruneSearch(
            ApiProxy api,
            Collection<ApiResource> resources,
            boolean readsSecrets,
            String selector,
            Consumer<Answer> found) {
        this.api = api;
        this.selector = selector;
        this.found = found;
        for (ApiResource resource : resources) {
            if (resource.isSecret() && !readsSecrets) {
                fail(resource, "");
            } else if (resource.verbs().containsAll(List.of("list", "delete"))
                    && !NEVER_PRUNED.contains(resource.qualified())) {
                (resource.namespaced() ? namespaced : clusterScoped).add(resource);
            }
        }
    }

    /** Searches these namespaces, and the cluster-scoped kinds. */
    ClusterState.Listing in(Set<String> namespaces) {
        listIn(Set.of(""), clusterScoped);
        listIn(namespaces, namespaced);
        return listing(namespaces, false);
    }

    /** Searches one namespace, and nothing outside it. */
    ClusterState.Listing onlyIn(String namespace) {
        listIn(Set.of(namespace), namespaced);
        return listing(Set.of(namespace), false);
    }

    /** Searches the whole cluster. An account that may not do that at once may still read some namespaces, such as these. */
    ClusterState.Listing everywhere(Set<String> known) {
        listIn(
                Set.of(""),
                Stream.concat(namespaced.stream(), clusterScoped.stream()).toList());
        if (restricted.isEmpty()) {
            return listing(known, true);
        }
        Answer all = api.list("/api/v1/namespaces", "");
        Set<String> namespaces = new TreeSet<>(known);
        all.objects().forEach(namespace -> namespaces.add(Target.of(namespace).name()));
        listIn(namespaces, restricted);
        return listing(namespaces, all.isOk());
    }

    /** A kind that fails in every namespace is named once. */
    private ClusterState.Listing listing(Set<String> namespaces, boolean isAll) {
        List<String> skipped = new ArrayList<>();
        Map<String, List<String>> skippedIn = new TreeMap<>();
        failures.forEach((resource, places) -> {
            if (places.contains("") || places.equals(namespaces)) {
                skipped.add(resource);
            } else {
                places.forEach(place -> skippedIn
                        .computeIfAbsent(place, unused -> new ArrayList<>())
                        .add(resource));
            }
        });
        return new ClusterState.Listing(selector, List.copyOf(namespaces), isAll, skipped, skippedIn);
    }

    private void listIn(Set<String> namespaces, List<ApiResource> resources) {
        List<Query> queries = namespaces.stream()
                .flatMap(namespace -> resources.stream().map(resource -> new Query(namespace, resource)))
                .toList();
        api.forEach(queries, query -> api.list(query.resource.path(query.namespace, ""), selector))
                .forEach((query, answer) -> {
                    if (answer.isOk()) {
                        found.accept(answer);
                    } else if (answer.isForbidden() && query.namespace.isEmpty() && query.resource.namespaced()) {
                        restricted.add(query.resource);
                    } else {
                        fail(query.resource, query.namespace);
                    }
                });
    }

    private void fail(ApiResource resource, String namespace) {
        failures.computeIfAbsent(resource.qualified(), unused -> new TreeSet<>())
                .add(namespace);
    }
}
