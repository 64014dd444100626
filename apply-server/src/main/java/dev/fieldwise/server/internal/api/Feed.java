package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The events of one watch, between the store and a client that takes them at its own pace. */
public final class Feed implements Store.Listener, AutoCloseable {
    /** Twice what the store in memory remembers, so that catching up alone never overflows. */
    private static final int MOST_EVENTS = 20_000;

    private static final long MOST_CHARACTERS = 128L << 20;

    private final Resources resources;
    private final Address collection;
    private final Selector selector;
    private final Reader reader;
    private final Deque<JsonNode> opening = new ArrayDeque<>();
    private final Deque<Store.Event> backlog = new ArrayDeque<>();
    private long backlogSize;
    private @Nullable JsonNode lastWord;
    private boolean ended;
    private Store.@Nullable Watch watch;

    /** Who takes the events. Neither method may block. */
    public interface Reader {
        /** There is something for {@link #next}, or the feed is over. */
        void wake();

        /** It has fallen too far behind, and gets no more. */
        void drop();
    }

    public Feed(Resources resources, Address collection, Selector selector, Reader reader) {
        this.resources = resources;
        this.collection = collection;
        this.selector = selector;
        this.reader = reader;
    }

    /** What comes before the changes. */
    public enum Opening {
        NOTHING,
        OBJECTS,
        OBJECTS_AND_BOOKMARK
    }

    /** Without a revision to start after, it starts at the present. */
    void start(Store store, Reads reads, long after, Opening wanted) {
        try {
            long revision = after;
            if (after == Store.NONE) {
                Reads.Listing present = reads.select(collection, new Reads.Query(selector, 0, "", Store.NONE, false));
                revision = present.revision();
                present.objects().stream()
                        .filter(unused -> wanted != Opening.NOTHING)
                        .forEach(object -> opening.add(event("ADDED", object)));
            }
            if (wanted == Opening.OBJECTS_AND_BOOKMARK) {
                opening.add(endOfOpening(revision));
            }
            watch = store.watch(collection.key(), revision, this);
        } catch (StoreException e) {
            failed(e);
        }
    }

    /** The next event that is waiting. Only one thread at a time may ask. */
    public Optional<JsonNode> next() {
        if (!opening.isEmpty()) {
            return Optional.of(opening.remove());
        }
        for (Store.Event change = take(); change != null; change = take()) {
            Optional<JsonNode> event = describe(change);
            if (event.isPresent()) {
                return event;
            }
        }
        return takeLastWord();
    }

    public synchronized boolean isOver() {
        return ended && backlog.isEmpty() && lastWord == null;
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
        backlogSize += change.size();
        if (backlog.size() > MOST_EVENTS || backlogSize > MOST_CHARACTERS) {
            backlog.clear();
            ended = true;
            reader.drop();
        }
        reader.wake();
    }

    @Override
    public synchronized void failed(StoreException cause) {
        if (!ended) {
            lastWord = JsonNodeFactory.instance
                    .objectNode()
                    .put("type", "ERROR")
                    .set("object", ApiException.of(cause).status());
            end();
        }
    }

    @Override
    public void close() {
        if (watch != null) {
            watch.close();
        }
    }

    private synchronized Store.@Nullable Event take() {
        Store.Event change = backlog.poll();
        backlogSize -= change == null ? 0 : change.size();
        return change;
    }

    private synchronized Optional<JsonNode> takeLastWord() {
        Optional<JsonNode> word = Optional.ofNullable(lastWord).filter(unused -> backlog.isEmpty());
        lastWord = word.isPresent() ? null : lastWord;
        return word;
    }

    /** To the client, an object that starts or stops matching its selector is added or deleted. */
    private Optional<JsonNode> describe(Store.Event change) {
        Optional<ObjectNode> before =
                Optional.ofNullable(change.before()).map(Resource::parse).filter(selector);
        Optional<ObjectNode> after =
                Optional.ofNullable(change.after()).map(Resource::parse).filter(selector);
        return after.map(object -> event(before.isPresent() ? "MODIFIED" : "ADDED", object))
                .or(() -> before.map(object -> event("DELETED", Resource.atRevision(object, change.revision()))));
    }

    /** The CRD may have gained fields since the watch began. */
    private JsonNode event(String type, ObjectNode object) {
        Resource first = collection.resource();
        Resource current =
                resources.find(first.apiVersion(), first.kind().plural()).orElse(first);
        return JsonNodeFactory.instance
                .objectNode()
                .put("type", type)
                .set("object", current.present(object, Subresource.NONE));
    }

    private JsonNode endOfOpening(long revision) {
        ObjectNode event = JsonNodeFactory.instance.objectNode().put("type", "BOOKMARK");
        ObjectNode object = event.putObject("object")
                .put("kind", collection.resource().kind().name())
                .put("apiVersion", collection.resource().apiVersion());
        Resource.atRevision(object, revision)
                .withObject("/metadata/annotations")
                .put("k8s.io/initial-events-end", "true");
        return event;
    }
}
