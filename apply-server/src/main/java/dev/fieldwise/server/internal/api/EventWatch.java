package dev.fieldwise.server.internal.api;

import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Passes on the writes to Events as one group of an {@link EventStore} shows them. */
final class EventWatch implements Store.Listener {
    private final EventStore.Group group;
    private final String prefix;
    private final Store.Listener listener;

    /** The Events of the other group that one of the same name hides, by the key of that one. */
    private final Map<String, Store.Entry> hidden = new HashMap<>();

    EventWatch(
            EventStore.Group group,
            String prefix,
            List<Store.Entry> earlier,
            List<Store.Entry> core,
            Store.Listener listener) {
        this.group = group;
        this.prefix = prefix;
        this.listener = listener;
        boolean isCore = group == EventStore.Group.CORE;
        Set<String> own =
                (isCore ? core : earlier).stream().map(Store.Entry::key).collect(Collectors.toSet());
        (isCore ? earlier : core).forEach(entry -> hidden.put(group.key(entry.key()), entry));
        hidden.keySet().retainAll(own);
    }

    @Override
    public synchronized void changed(Store.Event change) {
        String key = group.key(change.key());
        if (!key.startsWith(prefix)) {
            return;
        }
        if (!key.equals(change.key()) && hidden.containsKey(key)) {
            hidden.compute(key, (unused, before) -> change.after());
            return;
        }
        listener.changed(new Store.Event(change.revision(), view(change.before()), view(change.after())));
        if (change.after() == null && hidden.containsKey(key)) {
            listener.changed(new Store.Event(change.revision(), null, view(hidden.remove(key))));
        }
    }

    @Override
    public void failed(StoreException cause) {
        listener.failed(cause);
    }

    private Store.@Nullable Entry view(Store.@Nullable Entry entry) {
        return entry == null ? null : group.view(entry);
    }
}
