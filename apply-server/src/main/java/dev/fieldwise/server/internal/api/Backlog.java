package dev.fieldwise.server.internal.api;

import dev.fieldwise.server.store.Store;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The writes that one watcher has yet to take. All backlogs of the JVM share a part of its heap, in which a value counts once,
 * however many hold it. When that is full, the longest is dropped.
 */
public final class Backlog implements AutoCloseable {
    /** Both are twice what the store in memory remembers, so that catching up alone never overflows. */
    private static final int MOST_EVENTS = 20_000;

    private static final long MOST_CHARACTERS =
            Math.min(128L << 20, Runtime.getRuntime().maxMemory() / 8);

    /** It guards every backlog. */
    private static final Object LOCK = new Object();

    private static final Set<Backlog> WAITING = new HashSet<>();
    private static final IdentityHashMap<Store.Entry, Integer> HOLDERS = new IdentityHashMap<>();
    private static long heldCharacters;

    private final Runnable onDrop;
    private final Deque<Store.Event> events = new ArrayDeque<>();
    private long characters;
    private boolean isClosed;

    /** @param onDrop must not block, or take a lock */
    public Backlog(Runnable onDrop) {
        this.onDrop = onDrop;
    }

    public void add(Store.Event event) {
        synchronized (LOCK) {
            if (isClosed) {
                return;
            }
            events.add(event);
            count(event, 1);
            if (events.size() > MOST_EVENTS) {
                drop();
            }
            while (heldCharacters > MOST_CHARACTERS) {
                Collections.max(WAITING, Comparator.comparingLong(backlog -> backlog.characters))
                        .drop();
            }
        }
    }

    public Store.@Nullable Event poll() {
        synchronized (LOCK) {
            Store.Event event = events.poll();
            if (event != null) {
                count(event, -1);
            }
            return event;
        }
    }

    /** Whether every write that was added has been taken. That is never so once it is dropped. */
    boolean isTaken() {
        synchronized (LOCK) {
            return events.isEmpty() && !isClosed;
        }
    }

    @Override
    public void close() {
        synchronized (LOCK) {
            isClosed = true;
            while (!events.isEmpty()) {
                poll();
            }
        }
    }

    private void drop() {
        close();
        onDrop.run();
    }

    private void count(Store.Event event, int step) {
        characters += step * event.size();
        hold(event.before(), step);
        hold(event.after(), step);
        if (events.isEmpty()) {
            WAITING.remove(this);
        } else {
            WAITING.add(this);
        }
    }

    private static void hold(Store.@Nullable Entry entry, int step) {
        if (entry != null) {
            Integer holders = HOLDERS.merge(entry, step, (old, more) -> old + more == 0 ? null : old + more);
            if (holders == null || (holders == 1 && step == 1)) {
                heldCharacters += (long) step * entry.value().length();
            }
        }
    }
}
