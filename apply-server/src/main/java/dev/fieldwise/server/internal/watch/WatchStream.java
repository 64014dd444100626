package dev.fieldwise.server.internal.watch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Listing;
import dev.fieldwise.server.internal.registry.Reads;
import dev.fieldwise.server.internal.registry.Registry;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The events of one watch, between the store and a client that takes them at its own pace. */
public final class WatchStream implements Store.Listener, AutoCloseable {
    private final Registry registry;
    private final Address collection;
    private final Selector selector;
    private final Reader reader;
    private final Backlog backlog;
    private @Nullable Listing opening;
    private @Nullable JsonNode lastWord;
    private boolean ended;
    private volatile boolean isClosed;
    private boolean takesBookmarks;
    private boolean isBookmarkDue;

    /** Every write up to this revision has been passed on, or is in the backlog. */
    private long reached;

    private volatile Store.@Nullable Watch watch;
    private volatile Store.@Nullable Watch crdWatch;

    /** Who takes the events. Neither method may block. */
    public interface Reader {
        /** There is something for {@link #next}, or the stream is over. */
        void wake();

        /** It has fallen too far behind, and gets no more. */
        void drop();
    }

    public WatchStream(Registry registry, Address collection, Selector selector, Reader reader) {
        this.registry = registry;
        this.collection = collection;
        this.selector = selector;
        this.reader = reader;
        this.backlog = new Backlog(() -> {
            isClosed = true;
            reader.drop();
            reader.wake();
        });
    }

    /**
     * How a watch begins.
     *
     * @param revision the one to start after, or with an opening the least one to read that at. Without one it is the present
     * @param hasOpening whether the objects that there are come first
     */
    public record Start(long revision, boolean hasOpening, boolean takesBookmarks) {}

    public void start(Start start) {
        Store store = registry.store();
        takesBookmarks = start.takesBookmarks;
        try {
            long revision = start.revision;
            if (start.hasOpening) {
                opening = registry.reads().select(collection, new Reads.Query(selector, 0, "", revision, false));
                revision = opening.revision();
            } else if (revision == Store.NONE) {
                revision = Pages.latestRevision(store);
            }
            reached = revision;
            watch = store.watch(collection.prefixFor(selector), revision, this);
            if (!collection.resource().crd().isEmpty()) {
                crdWatch = CrdWatch.start(
                        store, registry.resources().crd(collection.resource().crd()), this::end);
            }
        } catch (StoreException e) {
            failed(e);
        }
    }

    /** Has a bookmark follow the events that are waiting, if the client takes them. */
    public void offerBookmark() {
        if (takesBookmarks && watch != null) {
            long progress = watch.progress();
            synchronized (this) {
                if (!ended) {
                    reached = Math.max(reached, progress);
                    isBookmarkDue = true;
                }
            }
            reader.wake();
        }
    }

    /** The next event that is waiting. Only one thread at a time may ask. */
    public Optional<JsonNode> next() {
        if (isClosed) {
            return Optional.empty();
        }
        try {
            return nextOfOpening().or(this::nextChange);
        } catch (ApiException | StoreException | RefusedException e) {
            // No event may follow one that cannot be shown, or the client would never know of the gap.
            close();
            return Optional.of(envelope("ERROR", ApiException.of(e).status()));
        }
    }

    private Optional<JsonNode> nextOfOpening() {
        if (opening == null) {
            return Optional.empty();
        }
        Optional<JsonNode> added = opening.next().map(object -> event("ADDED", object));
        if (added.isPresent()) {
            return added;
        }
        ObjectNode end = bookmark(opening.revision());
        end.withObject("/object/metadata/annotations").put("k8s.io/initial-events-end", "true");
        opening = null;
        return takesBookmarks ? Optional.of(end) : Optional.empty();
    }

    private Optional<JsonNode> nextChange() {
        for (Store.Event change = backlog.poll(); change != null; change = backlog.poll()) {
            Optional<JsonNode> event = describe(change);
            if (event.isPresent()) {
                return event;
            }
        }
        return takeBookmark().or(this::takeLastWord);
    }

    public synchronized boolean isOver() {
        return isClosed || (ended && backlog.isTaken() && !isBookmarkDue && lastWord == null);
    }

    /** Takes no more writes, but lets those that are waiting through. */
    public synchronized void end() {
        ended = true;
        reader.wake();
    }

    @Override
    public synchronized void changed(Store.Event change) {
        if (ended) {
            return;
        }
        backlog.add(change);
        reached = Math.max(reached, change.revision());
        reader.wake();
    }

    @Override
    public synchronized void failed(StoreException cause) {
        if (!ended) {
            lastWord = envelope("ERROR", ApiException.of(cause).status());
            end();
        }
    }

    @Override
    public void close() {
        isClosed = true;
        backlog.close();
        reader.wake();
        if (watch != null) {
            watch.close();
        }
        if (crdWatch != null) {
            crdWatch.close();
        }
    }

    private synchronized Optional<JsonNode> takeBookmark() {
        if (!isBookmarkDue || !backlog.isTaken()) {
            return Optional.empty();
        }
        isBookmarkDue = false;
        return Optional.of(bookmark(reached));
    }

    private synchronized Optional<JsonNode> takeLastWord() {
        Optional<JsonNode> word = Optional.ofNullable(lastWord).filter(unused -> backlog.isTaken());
        lastWord = word.isPresent() ? null : lastWord;
        return word;
    }

    /** To the client, an object that starts or stops matching its selector is added or deleted. */
    private Optional<JsonNode> describe(Store.Event change) {
        if (selector.isEmpty() && change.after() != null) {
            return Optional.of(event(
                    change.before() == null ? "ADDED" : "MODIFIED",
                    collection.resource().read(change.after())));
        }
        Optional<ObjectNode> before = selected(change.before());
        Optional<ObjectNode> after = selected(change.after());
        return after.map(object -> event(before.isPresent() ? "MODIFIED" : "ADDED", object))
                .or(() -> before.map(object -> event("DELETED", StoredObject.atRevision(object, change.revision()))));
    }

    private Optional<ObjectNode> selected(Store.@Nullable Entry entry) {
        return Optional.ofNullable(entry).map(collection.resource()::read).filter(selector);
    }

    /** The CRD may have gained fields since the watch began. */
    private JsonNode event(String type, ObjectNode object) {
        Resource first = collection.resource();
        Resource current = registry.resources()
                .find(first.apiVersion(), first.kind().plural())
                .orElse(first);
        return envelope(type, current.present(object, Subresource.NONE));
    }

    private ObjectNode bookmark(long revision) {
        Target type = collection.target();
        return envelope("BOOKMARK", StoredObject.atRevision(TypeMeta.object(type.apiVersion(), type.kind()), revision));
    }

    private static ObjectNode envelope(String type, JsonNode object) {
        return JsonNodeFactory.instance.objectNode().put("type", type).set("object", object);
    }
}
