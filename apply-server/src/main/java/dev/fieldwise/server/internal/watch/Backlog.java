package dev.fieldwise.server.internal.watch;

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

    /** Its lock guards every backlog. */
    private static final Budget BUDGET = new Budget();

    private final Runnable onDrop;
    private final Deque<Store.Event> events = new ArrayDeque<>();
    private long characters;
    private boolean isClosed;

    /** @param onDrop must not block, or take a lock */
    public Backlog(Runnable onDrop) {
        this.onDrop = onDrop;
    }

    public void add(Store.Event event) {
        synchronized (BUDGET) {
            if (isClosed) {
                return;
            }
            events.add(event);
            count(event, 1);
            if (events.size() > MOST_EVENTS) {
                drop();
            }
            while (BUDGET.characters > MOST_CHARACTERS) {
                Collections.max(BUDGET.waiting, Comparator.comparingLong(backlog -> backlog.characters))
                        .drop();
            }
        }
    }

    public Store.@Nullable Event poll() {
        synchronized (BUDGET) {
            Store.Event event = events.poll();
            if (event != null) {
                count(event, -1);
            }
            return event;
        }
    }

    /** Whether every write that was added has been taken. That is never so once it is dropped. */
    boolean isTaken() {
        synchronized (BUDGET) {
            return events.isEmpty() && !isClosed;
        }
    }

    @Override
    public void close() {
        synchronized (BUDGET) {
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
        BUDGET.hold(event.before(), step);
        BUDGET.hold(event.after(), step);
        if (events.isEmpty()) {
            BUDGET.waiting.remove(this);
        } else {
            BUDGET.waiting.add(this);
        }
    }

    private static final class Budget {
        final Set<Backlog> waiting = new HashSet<>();
        final IdentityHashMap<Store.Entry, Integer> holders = new IdentityHashMap<>();
        long characters;

        void hold(Store.@Nullable Entry entry, int step) {
            if (entry != null) {
                Integer count = holders.merge(entry, step, (old, more) -> old + more == 0 ? null : old + more);
                if (count == null || (count == 1 && step == 1)) {
                    characters += (long) step * entry.value().length();
                }
            }
        }
    }
}
