package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.events.EventViews;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A store in which the keys of Events in both groups lead to the same objects, each in its group's shape. New Events lie under
 * the core group's key. One that an earlier server put under that of {@code events.k8s.io} stays there until it is deleted. If
 * both keys hold an Event of one name, each group shows its own.
 */
final class EventStore implements Store {
    private final Store store;

    enum Group {
        CORE(Resource.ROOT + "core/events/"),
        EVENTS(Resource.ROOT + "events.k8s.io/events/");

        final String prefix;

        Group(String prefix) {
            this.prefix = prefix;
        }

        static Optional<Group> of(String key) {
            return key.startsWith(CORE.prefix)
                    ? Optional.of(CORE)
                    : key.startsWith(EVENTS.prefix) ? Optional.of(EVENTS) : Optional.empty();
        }

        Group other() {
            return this == CORE ? EVENTS : CORE;
        }

        /** The same key, or prefix of keys, in this group. */
        String key(String key) {
            return of(key).map(group -> prefix + key.substring(group.prefix.length()))
                    .orElse(key);
        }

        Entry view(Entry entry) {
            return entry.key().startsWith(prefix)
                    ? entry
                    : new Entry(key(entry.key()), converted(entry.value()), entry.revision());
        }

        private String converted(String value) {
            JsonNode event = JsonText.parse(value);
            return CompactJson.UNSORTED.print(
                    this == CORE ? EventViews.inCoreGroup(event) : EventViews.inEventsGroup(event));
        }
    }

    EventStore(Store store) {
        this.store = store;
    }

    @Override
    public Optional<Entry> get(String key) {
        return store.get(key)
                .or(() -> Group.of(key)
                        .flatMap(group -> store.get(group.other().key(key)).map(group::view)));
    }

    @Override
    public long revisionOf(String key) {
        return Group.of(key).isEmpty()
                ? store.revisionOf(key)
                : get(key).map(Entry::revision).orElse(NONE);
    }

    @Override
    public Page list(String prefix, String afterKey, int limit, long revision) {
        return merged(
                prefix,
                limit,
                revision,
                (group, at) -> store.list(group.apply(prefix), group.apply(afterKey), limit, at));
    }

    @Override
    public Page listPart(String prefix, String afterKey, int limit, long revision) {
        return merged(
                prefix,
                limit,
                revision,
                (group, at) -> store.listPart(group.apply(prefix), group.apply(afterKey), limit, at));
    }

    @Override
    public long count(String prefix, String afterKey, long revision) {
        boolean isSplit = Group.of(prefix).isPresent() && store.count(Group.EVENTS.key(prefix), "", revision) > 0;
        return isSplit
                ? Store.super.count(prefix, afterKey, revision)
                : store.count(Group.CORE.key(prefix), Group.CORE.key(afterKey), revision);
    }

    @Override
    public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        Group group = Group.of(key).orElse(null);
        if (group == null) {
            return store.compareAndSwap(key, expectedRevision, value);
        }
        long earlier = store.revisionOf(Group.EVENTS.key(key));
        boolean isEarlier = earlier != NONE && (expectedRevision == earlier || expectedRevision == NONE);
        Group holder = isEarlier ? Group.EVENTS : Group.CORE;
        return store.compareAndSwap(
                holder.key(key), expectedRevision, value == null || holder == group ? value : holder.converted(value));
    }

    /** Only one watch keeps the order of writes, so while there are Events under both keys it spans the whole store. */
    @Override
    public Watch watch(String prefix, long afterRevision, Listener listener) {
        Group group = Group.of(prefix).orElse(null);
        if (group == null) {
            return store.watch(prefix, afterRevision, listener);
        }
        List<Entry> earlier = everything(Group.EVENTS.key(prefix), afterRevision);
        List<Entry> core = earlier.isEmpty() ? List.of() : everything(Group.CORE.key(prefix), afterRevision);
        return store.watch(
                earlier.isEmpty() ? Group.CORE.key(prefix) : Resource.ROOT,
                afterRevision,
                new EventWatch(group, prefix, earlier, core, listener));
    }

    @Override
    public void close() {
        store.close();
    }

    /** @param read gives a page at a revision, with its keys put into a group */
    private static Page merged(
            String prefix, int limit, long revision, BiFunction<UnaryOperator<String>, Long, Page> read) {
        Page own = read.apply(key -> key, revision);
        Group group = Group.of(prefix).orElse(null);
        if (group == null) {
            return own;
        }
        Page other = read.apply(group.other()::key, own.revision());
        NavigableMap<String, Entry> byKey = new TreeMap<>(JsonValues.TEXT_ORDER);
        own.entries().forEach(entry -> byKey.put(entry.key(), entry));
        other.entries().forEach(entry -> byKey.putIfAbsent(group.key(entry.key()), entry));
        // Past the end of a page that is cut, some of its group's Events are missing.
        Stream.of(own, other)
                .filter(Page::isCut)
                .forEach(page -> byKey.tailMap(group.key(page.lastKey()), false).clear());
        return new Page(
                byKey.values().stream().limit(limit).map(group::view).toList(),
                own.revision(),
                own.isCut() || other.isCut());
    }

    /** Whether a watch can start at a revision that cannot be read is for the watch to say. */
    private List<Entry> everything(String prefix, long revision) {
        try {
            return store.list(prefix, "", Integer.MAX_VALUE, revision).entries();
        } catch (StoreException unreadable) {
            if (unreadable.reason() == StoreException.Reason.UNAVAILABLE) {
                throw unreadable;
            }
            return store.list(prefix, "", Integer.MAX_VALUE, NONE).entries();
        }
    }
}
