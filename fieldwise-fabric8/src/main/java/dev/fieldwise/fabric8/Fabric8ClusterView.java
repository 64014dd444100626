package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import io.fabric8.kubernetes.api.model.APIResource;
import io.fabric8.kubernetes.api.model.APIResourceList;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * A cluster's objects, read through a client. Each answer is remembered for 10 seconds, so keep the view. What the client may
 * not or cannot read is unknown. Admission runs only if {@code dev.fieldwise:apply-admission} is on the class path.
 *
 * <pre>{@code
 * Fabric8Handler.of(client).with(it -> it.cluster(Fabric8ClusterView.of(client)));
 * }</pre>
 */
public final class Fabric8ClusterView implements ClusterView {
    private static final Duration REMEMBERED = Duration.ofSeconds(10);

    private final KubernetesClient client;
    private final Trees trees;
    private final LongSupplier nanoTime;

    /** What discovery said, by {@code apiVersion}. It is asked again for a kind that it lacked. */
    private final Map<String, List<APIResource>> discovered = new ConcurrentHashMap<>();

    private final Map<Target, Answer<List<JsonNode>>> lists = new ConcurrentHashMap<>();
    private final Map<Target, Answer<JsonNode>> objects = new ConcurrentHashMap<>();

    private record Answer<T>(Lookup<T> lookup, long readAt) {}

    Fabric8ClusterView(KubernetesClient client, LongSupplier nanoTime) {
        this.client = client;
        this.nanoTime = nanoTime;
        this.trees = new Trees(client.getKubernetesSerialization());
    }

    /** The view of this client's cluster. It makes no request until it is asked. */
    public static ClusterView of(KubernetesClient client) {
        return new Fabric8ClusterView(client, System::nanoTime);
    }

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return remembered(lists, new Target(apiVersion, kind, namespace, ""), resource -> {
            var all = client.genericKubernetesResources(resource);
            return Optional.of((namespace.isEmpty() ? all.inAnyNamespace() : all.inNamespace(namespace))
                    .list().getItems().stream()
                            // The items of a list of a built-in kind do not say what they are.
                            .<JsonNode>map(item ->
                                    trees.of(item).put("apiVersion", apiVersion).put("kind", kind))
                            .toList());
        });
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        return remembered(objects, new Target(apiVersion, kind, namespace, name), resource -> {
            var all = client.genericKubernetesResources(resource);
            return Optional.ofNullable((namespace.isEmpty() ? all : all.inNamespace(namespace))
                            .withName(name)
                            .get())
                    .map(trees::of);
        });
    }

    private <T> Lookup<T> remembered(
            Map<Target, Answer<T>> answers, Target asked, Function<ResourceDefinitionContext, Optional<T>> request) {
        Answer<T> answer = answers.get(asked);
        if (answer == null || isStale(answer)) {
            answers.values().removeIf(this::isStale);
            answer = new Answer<>(read(asked.apiVersion(), asked.kind(), request), nanoTime.getAsLong());
            answers.put(asked, answer);
        }
        return answer.lookup;
    }

    private boolean isStale(Answer<?> answer) {
        return nanoTime.getAsLong() - answer.readAt >= REMEMBERED.toNanos();
    }

    private Optional<APIResource> resourceOf(String apiVersion, String kind) {
        return find(discovered.getOrDefault(apiVersion, List.of()), kind).or(() -> {
            APIResourceList served = client.getApiResources(apiVersion);
            List<APIResource> resources = served == null ? List.of() : served.getResources();
            discovered.put(apiVersion, resources);
            return find(resources, kind);
        });
    }

    private static Optional<APIResource> find(List<APIResource> resources, String kind) {
        return resources.stream()
                .filter(resource ->
                        resource.getKind().equals(kind) && !resource.getName().contains("/"))
                .findFirst();
    }

    private <T> Lookup<T> read(
            String apiVersion, String kind, Function<ResourceDefinitionContext, Optional<T>> request) {
        try {
            return resourceOf(apiVersion, kind)
                    .flatMap(resource -> request.apply(ResourceDefinitionContext.fromApiResource(apiVersion, resource)))
                    .<Lookup<T>>map(Found::new)
                    .orElseGet(Absent::new);
        } catch (KubernetesClientException e) {
            if (e.getCode() == 404) {
                // Its CRD has gone since discovery.
                discovered.remove(apiVersion);
                return new Absent<>();
            }
            return new Unknown<>(kind + " in " + apiVersion + " could not be read"
                    + (e.getCode() > 0 ? ": the answer is " + e.getCode() : ""));
        }
    }
}
