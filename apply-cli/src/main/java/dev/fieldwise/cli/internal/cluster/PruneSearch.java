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

    /** The namespaced kinds that the account may not list in the whole cluster at once. */
    private final List<ApiResource> restricted = new ArrayList<>();

    /** By resource, the namespaces in which it could not be listed. The empty one stands for the whole cluster. */
    private final Map<String, Set<String>> failures = new TreeMap<>();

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
                fail(resource, "");
            } else if (resource.verbs().containsAll(List.of("list", "delete"))
                    && !NEVER_PRUNED.contains(resource.qualified())) {
                (resource.namespaced() ? namespaced : clusterScoped).add(resource);
            }
        }
    }

    /** Searches these namespaces, and the cluster-scoped kinds. */
    ClusterState.Listing in(Set<String> namespaces) {
        list(List.of(new Query("", clusterScoped)));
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
        list(List.of(new Query("", namespaced), new Query("", clusterScoped)));
        if (restricted.isEmpty()) {
            return listing(known, true);
        }
        Answer all = kubectl.list("", "", List.of("namespaces.v1.")).orFailIfUnanswered("the namespaces");
        Set<String> namespaces = new TreeSet<>(known);
        if (all.exitCode() == 0) {
            JsonNodes.values(JsonText.parse(all.text()).path("items"))
                    .forEach(namespace ->
                            namespaces.add(namespace.at("/metadata/name").asText()));
        }
        listIn(namespaces, restricted);
        return listing(namespaces, all.exitCode() == 0);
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
        list(namespaces.stream()
                .map(namespace -> new Query(namespace, resources))
                .toList());
    }

    private void list(List<Query> queries) {
        List<Query> open =
                queries.stream().filter(query -> !query.resources.isEmpty()).toList();
        List<Query> halves = new ArrayList<>();
        kubectl.forEach(open, this::ask).forEach((query, answer) -> {
            found.accept(answer.orFailIfUnanswered("the objects to prune"));
            if (answer.exitCode() != 0) {
                halves.addAll(narrow(query, answer));
            }
        });
        if (!halves.isEmpty()) {
            list(halves);
        }
    }

    /** Only a refusal names its kind, so after any other error the kinds are halved until it is found. Gives the halves. */
    private List<Query> narrow(Query query, Answer failure) {
        List<String> names = failure.forbidden();
        List<ApiResource> forbidden = query.resources.stream()
                .filter(resource -> names.contains(resource.qualified()))
                .toList();
        if (failure.isOnlyForbidden() && forbidden.size() == names.size()) {
            for (ApiResource resource : forbidden) {
                if (query.namespace.isEmpty() && resource.namespaced()) {
                    restricted.add(resource);
                } else {
                    fail(resource, query.namespace);
                }
            }
        } else if (query.resources.size() == 1) {
            // It is broken, and to ask again in each namespace could take long.
            fail(query.resources.get(0), query.namespace);
        } else {
            return ReadOnlyKubectl.inBatches(query.resources, (query.resources.size() + 1) / 2).stream()
                    .map(half -> new Query(query.namespace, half))
                    .toList();
        }
        return List.of();
    }

    private void fail(ApiResource resource, String namespace) {
        failures.computeIfAbsent(resource.qualified(), unused -> new TreeSet<>())
                .add(namespace);
    }

    private Answer ask(Query query) {
        return kubectl.list(
                query.namespace,
                selector,
                query.resources.stream()
                        .map(resource -> resource.inVersion(resource.apiVersion()))
                        .toList());
    }
}
