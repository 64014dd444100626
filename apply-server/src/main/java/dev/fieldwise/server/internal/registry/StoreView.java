package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.internal.admission.WebhookCaller;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.storage.Mirror;
import dev.fieldwise.server.internal.storage.MirroredStore;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shows admission what is stored, from memory. A store that fails fails the request, so nothing is ever unknown. */
sealed class StoreView implements ClusterView {
    private final MirroredStore store;
    private final Resources resources;

    /** The built-in kinds that were asked for, served or not. Every write asks for several, and they never change. */
    private final Map<List<String>, Optional<Source>> builtIn = new ConcurrentHashMap<>();

    private final Map<List<String>, Source> custom = new ConcurrentHashMap<>();

    /** A handler with this view calls the webhooks that it finds there. */
    static final class WithWebhooks extends StoreView implements WebhookCaller {
        private final WebhookCaller caller;

        WithWebhooks(MirroredStore store, Resources resources, WebhookCaller caller) {
            super(store, resources);
            this.caller = caller;
        }

        @Override
        public Supplier<JsonNode> call(
                JsonNode webhook, ObjectNode request, boolean mutates, Consumer<String> warnings) {
            return caller.call(webhook, request, mutates, warnings);
        }
    }

    /** It equals only itself, so objects are read anew once their CRD has changed. */
    private static final class Source implements Mirror.Reader {
        final Resource resource;
        final String prefix;

        Source(Resource resource) {
            this.resource = resource;
            this.prefix = resource.prefix("");
        }

        @Override
        public JsonNode apply(Store.Entry entry) {
            return resource.present(resource.read(entry), Subresource.NONE);
        }

        String keyOf(String namespace, String name) {
            return namespace.isEmpty() || !resource.kind().namespaced()
                    ? prefix + name
                    : prefix + namespace + "/" + name;
        }
    }

    StoreView(MirroredStore store, Resources resources) {
        this.store = store;
        this.resources = resources;
    }

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return lookup(sourceOf(apiVersion, kind)
                .map(source -> store.mirror(source.prefix).list(source.keyOf(namespace, ""), source)));
    }

    /** Another server may have just created it, so only the store can say that it is absent. */
    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        return lookup(sourceOf(apiVersion, kind).flatMap(source -> {
            String key = source.keyOf(namespace, name);
            return store.mirror(source.prefix)
                    .get(key, source)
                    .or(() -> store.get(key).map(source));
        }));
    }

    @SuppressWarnings("ReferenceEquality")
    private Optional<Source> sourceOf(String apiVersion, String kind) {
        List<String> name = List.of(apiVersion, kind);
        Optional<Source> known = builtIn.get(name);
        if (known != null) {
            return known;
        }
        if (isBuiltIn(apiVersion, kind)) {
            return builtIn.computeIfAbsent(
                    name, same -> resources.findFixed(apiVersion, kind).map(Source::new));
        }
        return resources
                .findKind(apiVersion, kind)
                .map(resource -> custom.compute(
                        name, (same, old) -> old != null && old.resource == resource ? old : new Source(resource)));
    }

    /** Admission also asks for policies in versions that only another release has. */
    private boolean isBuiltIn(String apiVersion, String kind) {
        return apiVersion.startsWith("admissionregistration.k8s.io/")
                || resources
                        .schemas()
                        .find(apiVersion, kind)
                        .filter(Kind::builtIn)
                        .isPresent();
    }

    private static <T> Lookup<T> lookup(Optional<T> value) {
        return value.isPresent() ? new Found<>(value.get()) : new Absent<>();
    }
}
