package dev.fieldwise.server.store;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The present entries, and the latest writes, from which an earlier state is had by undoing them. */
final class MemoryStore implements Store {
    private static final int MOST_EVENTS = 10_000;
    private static final long MOST_CHARACTERS =
            Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 16);

    /** What an entry takes beside its value. */
    private static final int ENTRY_BYTES = 256;

    /** A full store lets a value grow by this much, so that an object can still be marked for deletion. */
    private static final int MARK_BYTES = 1024;

    private final NavigableMap<String, Entry> entries = new TreeMap<>();
    private final Deque<Event> history = new ArrayDeque<>();
    private final List<Consumer<Event>> watchers = new CopyOnWriteArrayList<>();
    private final long capacity;
    private long bytes;
    private long historySize;
    private long revision = 1;

    /** @param capacity the bytes of entries at which it is full */
    MemoryStore(long capacity) {
        this.capacity = capacity;
    }

    @Override
    public synchronized Optional<Entry> get(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    @Override
    public synchronized Page list(String prefix, String afterKey, int limit, long wanted) {
        long at = wanted == NONE ? revision : wanted;
        if (at > revision) {
            throw new StoreException(
                    StoreException.Reason.REVISION_TOO_NEW, "the resource version " + at + " is yet to come");
        }
        NavigableMap<String, Entry> range = entries.subMap(prefix, true, prefix + Character.MAX_VALUE, false);
        List<Event> later =
                eventsAfter(at).filter(event -> event.key().startsWith(prefix)).toList();
        NavigableMap<String, Entry> state = later.isEmpty() ? range : new TreeMap<>(range);
        for (int index = later.size() - 1; index >= 0; index--) {
            Event undone = later.get(index);
            state.compute(undone.key(), (key, unused) -> undone.before());
        }
        Collection<Entry> rest =
                afterKey.startsWith(prefix) ? state.tailMap(afterKey, false).values() : state.values();
        return new Page(rest.stream().limit(limit).toList(), at);
    }

    /** The entries are in memory anyway, and a list that has them all does not depend on the history. */
    @Override
    public Page listPart(String prefix, String afterKey, int limit, long wanted) {
        return list(prefix, afterKey, limit, wanted);
    }

    @Override
    public synchronized OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        Entry before = entries.get(key);
        long growth = bytesOf(value) - bytesOf(before == null ? null : before.value());
        if (bytes >= capacity && growth > (before == null ? 0 : MARK_BYTES)) {
            throw new StoreException(
                    StoreException.Reason.FULL,
                    "the store is full: its objects take half of the heap. Delete some, or start with a larger heap");
        }
        if (revisionOf(key) != expectedRevision) {
            return OptionalLong.empty();
        }
        if (value != null || expectedRevision != NONE) {
            revision++;
            Event event = new Event(revision, before, value == null ? null : new Entry(key, value, revision));
            entries.compute(key, (same, unused) -> event.after());
            bytes += growth;
            remember(event);
            watchers.forEach(watcher -> watcher.accept(event));
        }
        return OptionalLong.of(revision);
    }

    @Override
    public synchronized Watch watch(String prefix, long afterRevision, Listener listener) {
        Consumer<Event> watcher = event -> {
            if (event.revision() > afterRevision && event.key().startsWith(prefix)) {
                listener.changed(event);
            }
        };
        eventsAfter(afterRevision).forEach(watcher);
        watchers.add(watcher);
        return new Watch() {
            @Override
            public long progress() {
                synchronized (MemoryStore.this) {
                    return revision;
                }
            }

            @Override
            public void close() {
                watchers.remove(watcher);
            }
        };
    }

    @Override
    public void close() {
        watchers.clear();
    }

    /** Java keeps a text in one byte a character only if all of it is Latin-1. */
    private static long bytesOf(@Nullable String value) {
        if (value == null) {
            return 0;
        }
        int bits = 0;
        for (int index = 0; index < value.length(); index++) {
            bits |= value.charAt(index);
        }
        return ENTRY_BYTES + (bits > 0xFF ? 2L : 1L) * value.length();
    }

    private Stream<Event> eventsAfter(long earlier) {
        if (earlier < revision - history.size()) {
            throw new StoreException(StoreException.Reason.REVISION_TOO_OLD, "too old resource version: " + earlier);
        }
        return earlier >= revision ? Stream.empty() : history.stream().filter(event -> event.revision() > earlier);
    }

    private void remember(Event event) {
        history.add(event);
        historySize += event.size();
        while (history.size() > MOST_EVENTS || historySize > MOST_CHARACTERS) {
            historySize -= history.remove().size();
        }
    }
}
