package dev.fieldwise.server.store;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Text by key, where every write gets the next revision of the whole store. It must be thread-safe. Any method may throw
 * {@link StoreException}.
 */
public interface Store extends AutoCloseable {
    /** The revision of a key that has no value. As the revision of a read, it means the latest. */
    long NONE = 0;

    /** A store in this process's memory. It is full at half of the heap. For watches and paging it remembers the last 10,000 writes, as far as a 16th of the heap holds them. */
    static Store inMemory() {
        return new MemoryStore(Runtime.getRuntime().maxMemory() / 2);
    }

    /** The latest value of a key, if it has one. */
    Optional<Entry> get(String key);

    /** The revision of a key's last write, or {@link #NONE}. */
    default long revisionOf(String key) {
        return get(key).map(Entry::revision).orElse(NONE);
    }

    /** The first entries with a prefix whose keys sort after the given one, as they were at a revision. */
    Page list(String prefix, String afterKey, int limit, long revision);

    /**
     * The start of what {@link #list} gives: as much as is safe to hold in memory, and at least one entry if there is any. By
     * default that is 500 entries.
     */
    default Page listPart(String prefix, String afterKey, int limit, long revision) {
        Page page = list(prefix, afterKey, Math.min(limit, 500), revision);
        return new Page(page.entries(), page.revision(), page.entries().size() == 500);
    }

    /** How many entries {@link #list} would give with no limit. A store that can count without reading should. */
    default long count(String prefix, String afterKey, long revision) {
        return list(prefix, afterKey, Integer.MAX_VALUE, revision).entries().size();
    }

    /**
     * Writes a value, or for null deletes it, if the key is still at the expected revision.
     *
     * @return the revision of the write, or nothing if another came first
     */
    OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value);

    /** Tells a listener, in order, of every write after a revision to a key with a prefix. */
    Watch watch(String prefix, long afterRevision, Listener listener);

    @Override
    void close();

    /** A value, and the revision that wrote it. */
    record Entry(String key, String value, long revision) {
        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return key + "@" + revision;
        }
    }

    /**
     * Entries in order of their keys, and the revision that they were read at.
     *
     * @param isCut whether more may follow, even though there are fewer than the limit
     */
    record Page(List<Entry> entries, long revision, boolean isCut) {
        /** A page that ends only at the limit, or with the last entry. */
        public Page(List<Entry> entries, long revision) {
            this(entries, revision, false);
        }

        /** The key that the next page comes after. There must be an entry. */
        public String lastKey() {
            return entries.get(entries.size() - 1).key();
        }
    }

    /** One write. A creation has nothing before it, and a deletion nothing after it. */
    record Event(
            long revision, @Nullable Entry before, @Nullable Entry after) {
        /** The key that was written. */
        public String key() {
            return requireNonNull(after != null ? after : before).key();
        }

        /** How many characters it holds. */
        public long size() {
            return (before == null ? 0L : before.value().length())
                    + (after == null ? 0 : after.value().length());
        }
    }

    /** Takes the writes of a watch. It must not block, or call the store. */
    interface Listener {
        /** A key was written. */
        void changed(Event event);

        /** The watch cannot go on. */
        void failed(StoreException cause);
    }

    /** A running watch. */
    interface Watch extends AutoCloseable {
        /** A revision up to which the listener has been told of every write, or {@link #NONE} if the store cannot say. */
        default long progress() {
            return NONE;
        }

        @Override
        void close();
    }
}
