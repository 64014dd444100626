package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.cli.internal.cluster.Discovery.ApiResource;
import dev.fieldwise.cli.internal.cluster.ReadOnlyKubectl.Answer;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Lists the objects of every kind that could be pruned, and keeps account of what could not be listed. */
final class PruneSearch {
    /** Nobody applies these, and there can be very many. */
    private static final Set<String> NEVER_PRUNED = Set.of("events", "events.events.k8s.io", "nodes");

    private final ReadOnlyKubectl kubectl;
    private final String selector;
    private final Consumer<Answer> found;
    private final List<ApiResource> namespaced = new ArrayList<>();
    private final List<ApiResource> clusterScoped = new ArrayList<>();
    private final Set<String> skipped = new TreeSet<>();
    private final Map<String, List<String>> skippedIn = new TreeMap<>();

    /** Some kinds in one namespace, or with none in the whole cluster. */
    private record Query(String namespace, List<ApiResource> resources) {}

    PruneSearch(
            ReadOnlyKubectl kubectl,
            Collection<ApiResource> resources,
            boolean readsSecrets,
            String selector,
            Consumer<Answer> found) {
        this.kubectl = kubectl;
        this.selector = selector;
        this.found = found;
        for (ApiResource resource : resources) {
            if (resource.isSecret() && !readsSecrets) {
                skipped.add(resource.qualified());
            } else if (resource.verbs().containsAll(List.of("list", "delete"))
                    && !NEVER_PRUNED.contains(resource.qualified())) {
                (resource.namespaced() ? namespaced : clusterScoped).add(resource);
            }
        }
    }

    /** Searches these namespaces, and the cluster-scoped kinds. */
    ClusterState.Listing in(Set<String> namespaces) {
        list(List.of(new Query("", clusterScoped))).forEach(failed -> skipped.addAll(namesOf(failed.resources)));
        listEach(namespaces, namespaced);
        return listing(namespaces, false);
    }

    /** Searches the whole cluster. An account that may not do that at once may still read some namespaces, such as these. */
    ClusterState.Listing everywhere(Set<String> known) {
        List<ApiResource> failed = list(List.of(new Query("", namespaced), new Query("", clusterScoped))).stream()
                .flatMap(query -> query.resources.stream())
                .toList();
        skipped.addAll(namesOf(failed.stream().filter(clusterScoped::contains).toList()));
        List<ApiResource> open = failed.stream().filter(ApiResource::namespaced).toList();
        if (open.isEmpty()) {
            return listing(known, true);
        }
        Answer all = kubectl.list("", "", List.of("namespaces.v1.")).orFailIfUnanswered("the namespaces");
        Set<String> namespaces = new TreeSet<>(known);
        if (all.exitCode() == 0) {
            JsonNodes.values(JsonText.parse(all.output()).path("items"))
                    .forEach(namespace ->
                            namespaces.add(namespace.at("/metadata/name").asText()));
        }
        listEach(namespaces, open);
        return listing(namespaces, all.exitCode() == 0);
    }

    private ClusterState.Listing listing(Set<String> namespaces, boolean isAll) {
        return new ClusterState.Listing(selector, List.copyOf(namespaces), isAll, List.copyOf(skipped), skippedIn);
    }

    /** A kind that fails in every namespace is named once. */
    private void listEach(Set<String> namespaces, List<ApiResource> resources) {
        Map<String, Set<String>> failures = new TreeMap<>();
        for (Query failed : list(namespaces.stream()
                .map(namespace -> new Query(namespace, resources))
                .toList())) {
            namesOf(failed.resources)
                    .forEach(name -> failures.computeIfAbsent(name, unused -> new TreeSet<>())
                            .add(failed.namespace));
        }
        failures.forEach((name, places) -> {
            if (places.equals(namespaces)) {
                skipped.add(name);
            } else {
                places.forEach(place -> skippedIn
                        .computeIfAbsent(place, unused -> new ArrayList<>())
                        .add(name));
            }
        });
    }

    /** Gives what failed. Only a refusal names its kind, so after any other error the kinds are halved until it is found. */
    private List<Query> list(List<Query> queries) {
        List<Query> failed = new ArrayList<>();
        List<Query> halves = new ArrayList<>();
        kubectl.forEach(
                        queries.stream()
                                .filter(query -> !query.resources.isEmpty())
                                .toList(),
                        this::ask)
                .forEach((query, answer) -> {
                    found.accept(answer.orFailIfUnanswered("the objects to prune"));
                    if (answer.exitCode() == 0) {
                        return;
                    }
                    List<String> names = answer.forbidden();
                    List<ApiResource> forbidden = query.resources.stream()
                            .filter(resource -> names.contains(resource.qualified()))
                            .toList();
                    if (answer.isOnlyForbidden() && forbidden.size() == names.size()) {
                        failed.add(new Query(query.namespace, forbidden));
                    } else if (query.resources.size() > 1) {
                        Batches.of(query.resources, (query.resources.size() + 1) / 2)
                                .forEach(half -> halves.add(new Query(query.namespace, half)));
                    } else if (query.namespace.isEmpty()) {
                        // It is broken, and to ask again in each namespace could take long.
                        skipped.addAll(namesOf(query.resources));
                    } else {
                        failed.add(query);
                    }
                });
        if (!halves.isEmpty()) {
            failed.addAll(list(halves));
        }
        return failed;
    }

    private Answer ask(Query query) {
        return kubectl.list(
                query.namespace,
                selector,
                query.resources.stream()
                        .map(resource -> resource.inVersion(resource.apiVersion()))
                        .toList());
    }

    private static List<String> namesOf(List<ApiResource> resources) {
        return resources.stream().map(ApiResource::qualified).toList();
    }
}
