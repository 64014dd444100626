package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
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
    private boolean takesBookmarks;
    private boolean isBookmarkDue;

    /** Every write up to this revision has been passed on, or is in the backlog. */
    private long reached;

    private Store.@Nullable Watch watch;
    private Store.@Nullable Watch crdWatch;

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

    /**
     * How a watch begins.
     *
     * @param revision the one to start after, or with an opening the least one to read that at. Without one it is the present
     * @param hasOpening whether the objects that there are come first
     */
    public record Start(long revision, boolean hasOpening, boolean takesBookmarks) {}

    void start(Store store, Reads reads, Start start) {
        takesBookmarks = start.takesBookmarks;
        try {
            long revision = start.revision;
            if (start.hasOpening) {
                Reads.Listing present = reads.select(collection, new Reads.Query(selector, 0, "", revision, false));
                revision = present.revision();
                present.objects().forEach(object -> opening.add(event("ADDED", object)));
                if (takesBookmarks) {
                    ObjectNode end = bookmark(revision);
                    end.withObject("/object/metadata/annotations").put("k8s.io/initial-events-end", "true");
                    opening.add(end);
                }
            } else if (revision == Store.NONE) {
                revision = reads.present();
            }
            reached = revision;
            watch = store.watch(collection.prefixFor(selector), revision, this);
            if (!collection.resource().crd().isEmpty()) {
                crdWatch = CrdWatch.start(
                        store, reads, resources.crd(collection.resource().crd()), this::end);
            }
        } catch (StoreException e) {
            failed(e);
        } catch (RefusedException e) {
            refuse(e);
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
        if (!opening.isEmpty()) {
            return Optional.of(opening.remove());
        }
        for (Store.Event change = take(); change != null; change = take()) {
            try {
                Optional<JsonNode> event = describe(change);
                if (event.isPresent()) {
                    return event;
                }
            } catch (RefusedException e) {
                refuse(e);
            }
        }
        return takeBookmark().or(this::takeLastWord);
    }

    public synchronized boolean isOver() {
        return ended && backlog.isEmpty() && !isBookmarkDue && lastWord == null;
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
        backlogSize += change.size();
        if (backlog.size() > MOST_EVENTS || backlogSize > MOST_CHARACTERS) {
            backlog.clear();
            isBookmarkDue = false;
            ended = true;
            reader.drop();
        }
        reader.wake();
    }

    @Override
    public synchronized void failed(StoreException cause) {
        if (!ended) {
            endWith(ApiException.of(cause));
        }
    }

    /** No event may follow one that cannot be shown in the client's version, or the client would never know of the gap. */
    private synchronized void refuse(RefusedException cause) {
        backlog.clear();
        backlogSize = 0;
        isBookmarkDue = false;
        endWith(new ApiException(cause.code(), String.valueOf(cause.getMessage())));
    }

    private void endWith(ApiException failure) {
        lastWord = JsonNodeFactory.instance.objectNode().put("type", "ERROR").set("object", failure.status());
        end();
    }

    @Override
    public void close() {
        if (watch != null) {
            watch.close();
        }
        if (crdWatch != null) {
            crdWatch.close();
        }
    }

    private synchronized Store.@Nullable Event take() {
        Store.Event change = backlog.poll();
        backlogSize -= change == null ? 0 : change.size();
        return change;
    }

    private synchronized Optional<JsonNode> takeBookmark() {
        if (!isBookmarkDue || !backlog.isEmpty()) {
            return Optional.empty();
        }
        isBookmarkDue = false;
        return Optional.of(bookmark(reached));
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

    private ObjectNode bookmark(long revision) {
        ObjectNode event = JsonNodeFactory.instance.objectNode().put("type", "BOOKMARK");
        ObjectNode object = event.putObject("object")
                .put("kind", collection.resource().kind().name())
                .put("apiVersion", collection.resource().apiVersion());
        Resource.atRevision(object, revision);
        return event;
    }
}
