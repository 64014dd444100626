package dev.fieldwise.server.internal.storage;

import dev.fieldwise.server.store.Store;
import java.util.Optional;

/** A store that adds to another's writes, and leaves all else to it. */
public abstract class ForwardingStore implements Store {
    protected final Store store;

    protected ForwardingStore(Store store) {
        this.store = store;
    }

    @Override
    public Optional<Entry> get(String key) {
        return store.get(key);
    }

    @Override
    public long revisionOf(String key) {
        return store.revisionOf(key);
    }

    @Override
    public Page list(String prefix, String afterKey, int limit, long revision) {
        return store.list(prefix, afterKey, limit, revision);
    }

    @Override
    public Page listPart(String prefix, String afterKey, int limit, long revision) {
        return store.listPart(prefix, afterKey, limit, revision);
    }

    @Override
    public long count(String prefix, String afterKey, long revision) {
        return store.count(prefix, afterKey, revision);
    }

    @Override
    public Watch watch(String prefix, long afterRevision, Listener listener) {
        return store.watch(prefix, afterRevision, listener);
    }

    @Override
    public void close() {
        store.close();
    }
}
