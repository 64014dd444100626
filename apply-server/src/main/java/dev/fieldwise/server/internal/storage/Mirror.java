package dev.fieldwise.server.internal.storage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One collection in memory. A watch brings all writes in order, and this server's own may run ahead of it. */
public final class Mirror implements Store.Listener {
    private final Store store;
    private final String prefix;
    private final NavigableMap<String, Slot> slots = new ConcurrentSkipListMap<>();

    /** The store calls a listener under a lock of its own, so filling, which calls the store, takes another one than they do. */
    private final Object filling = new Object();

    private volatile Store.@Nullable Watch watch;
    private volatile boolean hasEnded;

    /** Every write up to this revision is here. */
    private long watched = Store.NONE;

    /** Turns an entry into an object, which is kept for as long as the entry and an equal reader are. */
    public interface Reader extends Function<Store.Entry, JsonNode> {}

    private record Parsed(Reader reader, JsonNode object) {}

    /** The last write to a key. A deletion has no entry, and stays until the watch has caught up with it. */
    private static final class Slot {
        final long revision;
        final Store.@Nullable Entry entry;
        volatile @Nullable Parsed parsed;

        Slot(long revision, Store.@Nullable Entry entry) {
            this.revision = revision;
            this.entry = entry;
        }

        Optional<JsonNode> read(Reader reader) {
            if (entry == null) {
                return Optional.empty();
            }
            Parsed known = parsed;
            if (known == null || !known.reader.equals(reader)) {
                known = new Parsed(reader, reader.apply(entry));
                parsed = known;
            }
            return Optional.of(known.object);
        }
    }

    Mirror(Store store, String prefix) {
        this.store = store;
        this.prefix = prefix;
    }

    /** Nobody may change the object. */
    public Optional<JsonNode> get(String key, Reader reader) {
        Slot slot = slots.get(key);
        return slot == null ? Optional.empty() : slot.read(reader);
    }

    /** Those whose keys begin so, in order. Nobody may change them. */
    public List<JsonNode> list(String start, Reader reader) {
        if (slots.isEmpty()) {
            return List.of();
        }
        List<JsonNode> objects = new ArrayList<>();
        for (Slot slot : slots.subMap(start, start + Character.MAX_VALUE).values()) {
            slot.read(reader).ifPresent(objects::add);
        }
        return objects;
    }

    @Override
    public synchronized void changed(Store.Event event) {
        watched = event.revision();
        Slot known = slots.get(event.key());
        if (event.after() == null && known != null && known.revision <= watched) {
            slots.remove(event.key());
        } else if (event.after() != null) {
            putIfNewer(event.key(), new Slot(watched, event.after()));
        }
    }

    @Override
    public void failed(StoreException cause) {
        hasEnded = true;
    }

    boolean hasEnded() {
        return hasEnded;
    }

    Mirror filled() {
        if (watch == null) {
            synchronized (filling) {
                if (watch == null) {
                    Store.Page all = store.list(prefix, "", Integer.MAX_VALUE, Store.NONE);
                    startFrom(all);
                    watch = store.watch(prefix, all.revision(), this);
                }
            }
        }
        return this;
    }

    /** Takes a write of this server, with a null value for a deletion. */
    void wrote(String key, @Nullable String value, long revision) {
        if (key.startsWith(prefix)) {
            synchronized (this) {
                if (revision > watched) {
                    putIfNewer(key, new Slot(revision, value == null ? null : new Store.Entry(key, value, revision)));
                }
            }
        }
    }

    void close() {
        Store.Watch running = watch;
        if (running != null) {
            running.close();
        }
    }

    private synchronized void startFrom(Store.Page all) {
        watched = all.revision();
        slots.values().removeIf(slot -> slot.revision <= watched);
        all.entries().forEach(entry -> putIfNewer(entry.key(), new Slot(entry.revision(), entry)));
    }

    private void putIfNewer(String key, Slot slot) {
        slots.merge(key, slot, (known, next) -> next.revision > known.revision ? next : known);
    }
}
