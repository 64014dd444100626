package dev.fieldwise.server.internal.watch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Ends a watch of a custom kind when its CRD is deleted or defines something else. The client then starts over. */
record CrdWatch(String key, Runnable end) implements Store.Listener {
    /** A store keeps no order between two watches, so the other gets time for the deletions that came before the CRD's. */
    private static final Executor LATER = CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS, Runnable::run);

    static Store.Watch start(Store store, Address crd, Runnable end) {
        long present = Pages.latestRevision(store);
        if (store.revisionOf(crd.key()) == Store.NONE) {
            LATER.execute(end);
        }
        return store.watch(crd.key(), present, new CrdWatch(crd.key(), end));
    }

    @Override
    public void changed(Store.Event event) {
        if (event.key().equals(key)) {
            LATER.execute(() -> {
                if (!definitionIn(event.before()).equals(definitionIn(event.after()))) {
                    end.run();
                }
            });
        }
    }

    @Override
    public void failed(StoreException cause) {
        LATER.execute(end);
    }

    private static List<JsonNode> definitionIn(Store.@Nullable Entry entry) {
        JsonNode crd = entry == null ? MissingNode.getInstance() : StoredObject.parse(entry);
        return List.of(crd.path("spec"), crd.at("/status/acceptedNames"));
    }
}
