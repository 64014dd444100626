package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Optional;

/** Shows the handler what is stored. A store that fails fails the request, so nothing is ever unknown. */
record StoreView(Store store, Resources resources) implements ClusterView {
    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return lookup(resources
                .findKind(apiVersion, kind)
                .map(resource -> new Reads(store)
                        .all(resource.at(namespace, "")).stream()
                                .<JsonNode>map(object -> resource.present(object, Subresource.NONE))
                                .toList()));
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        return lookup(resources
                .findKind(apiVersion, kind)
                .flatMap(resource -> store.get(resource.at(namespace, name).key())
                        .map(entry -> resource.present(resource.read(entry), Subresource.NONE))));
    }

    private static <T> Lookup<T> lookup(Optional<T> value) {
        return value.isPresent() ? new Found<>(value.get()) : new Absent<>();
    }
}
