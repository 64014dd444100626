package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.ClusterView;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A cluster's objects, read through a client each time that they are asked for. What the client may not or cannot read is
 * unknown.
 *
 * <pre>{@code
 * Fabric8Handler.of(client).with(it -> it.cluster(Fabric8ClusterView.of(client)));
 * }</pre>
 */
public final class Fabric8ClusterView implements ClusterView {
    private final KubernetesClient client;
    private final Trees trees;

    private Fabric8ClusterView(KubernetesClient client) {
        this.client = client;
        this.trees = new Trees(client.getKubernetesSerialization());
    }

    /** The view of this client's cluster. It makes no request until it is asked. */
    public static ClusterView of(KubernetesClient client) {
        return new Fabric8ClusterView(client);
    }

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return read(apiVersion, kind, resource -> {
            var objects = client.genericKubernetesResources(resource);
            return Optional.of((namespace.isEmpty() ? objects.inAnyNamespace() : objects.inNamespace(namespace))
                    .list().getItems().stream()
                            // The items of a list of a built-in kind do not say what they are.
                            .<JsonNode>map(item ->
                                    trees.of(item).put("apiVersion", apiVersion).put("kind", kind))
                            .toList());
        });
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        return read(apiVersion, kind, resource -> {
            var objects = client.genericKubernetesResources(resource);
            return Optional.ofNullable((namespace.isEmpty() ? objects : objects.inNamespace(namespace))
                            .withName(name)
                            .get())
                    .map(trees::of);
        });
    }

    private <T> Lookup<T> read(
            String apiVersion, String kind, Function<ResourceDefinitionContext, Optional<T>> request) {
        try {
            return Optional.ofNullable(client.getApiResources(apiVersion)).stream()
                    .flatMap(served -> served.getResources().stream())
                    .filter(resource -> resource.getKind().equals(kind)
                            && !resource.getName().contains("/"))
                    .findFirst()
                    .flatMap(resource -> request.apply(ResourceDefinitionContext.fromApiResource(apiVersion, resource)))
                    .<Lookup<T>>map(Found::new)
                    .orElseGet(Absent::new);
        } catch (KubernetesClientException e) {
            return new Unknown<>(kind + " in " + apiVersion + " could not be read"
                    + (e.getCode() > 0 ? ": the answer is " + e.getCode() : ""));
        }
    }
}
