package dev.fieldwise.server.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class MirrorTest {
    private static final Mirror.Reader TEXT = MirrorTest::text;

    private final LaggingStore shared = new LaggingStore();
    private final MirroredStore store = new MirroredStore(shared);

    /** Its watch tells of a write only when the test says so. */
    private static final class LaggingStore implements Store {
        final Store store = Store.inMemory();
        final Queue<Runnable> untold = new ArrayDeque<>();
        Listener watcher;
        int reads;

        @Override
        public Optional<Entry> get(String key) {
            reads++;
            return store.get(key);
        }

        @Override
        public Page list(String prefix, String afterKey, int limit, long revision) {
            reads++;
            return store.list(prefix, afterKey, limit, revision);
        }

        @Override
        public OptionalLong compareAndSwap(String key, long expectedRevision, String value) {
            return store.compareAndSwap(key, expectedRevision, value);
        }

        @Override
        public Watch watch(String prefix, long afterRevision, Listener listener) {
            watcher = listener;
            return store.watch(prefix, afterRevision, new Listener() {
                @Override
                public void changed(Event event) {
                    untold.add(() -> listener.changed(event));
                }

                @Override
                public void failed(StoreException cause) {}
            });
        }

        @Override
        public void close() {}
    }

    @Test
    void ownWritesCountAtOnceAndALateWatchUndoesNone() {
        assertThat(values()).isEmpty();
        put(store, "/a/1", "old");
        put(store, "/a/2", "gone");
        put(store, "/a/1", "new");
        put(store, "/a/2", null);
        put(store, "/b/1", "of another kind");

        JsonNode first = store.mirror("/a/").get("/a/1", TEXT).orElseThrow();
        while (!shared.untold.isEmpty()) {
            assertThat(values()).containsExactly("new");
            shared.untold.remove().run();
        }
        assertThat(store.mirror("/a/").list("/a/", TEXT)).singleElement().isSameAs(first);
        assertThat(shared.reads).isOne();
    }

    @Test
    void theWritesOfAnotherServerComeWithTheWatch() {
        put(shared, "/a/1", "gone");
        assertThat(values()).containsExactly("gone");
        put(shared, "/a/1", null);
        put(shared, "/a/2", "theirs");

        shared.untold.forEach(Runnable::run);
        assertThat(values()).containsExactly("theirs");
    }

    @Test
    void itIsReadAgainOnceItsWatchHasFailed() {
        assertThat(values()).isEmpty();
        put(shared, "/a/1", "missed");

        shared.watcher.failed(new StoreException(StoreException.Reason.REVISION_TOO_OLD, "compacted"));
        assertThat(values()).containsExactly("missed");
    }

    private static JsonNode text(Store.Entry entry) {
        return new TextNode(entry.value());
    }

    private List<String> values() {
        return store.mirror("/a/").list("/a/", TEXT).stream()
                .map(JsonNode::asText)
                .toList();
    }

    private void put(Store through, String key, String value) {
        assertThat(through.compareAndSwap(key, shared.store.revisionOf(key), value))
                .isPresent();
    }
}
