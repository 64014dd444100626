package dev.fieldwise.server.internal.storage;

import dev.fieldwise.server.store.Store;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A store that also keeps some collections in memory. A write through it is in its {@link Mirror} by the time that it returns. */
public final class MirroredStore extends ForwardingStore {
    private final Map<String, Mirror> mirrors = new ConcurrentHashMap<>();

    public MirroredStore(Store store) {
        super(store);
    }

    /** The entries with a prefix. Only the first call asks the store, and the first after its watch has ended. */
    public Mirror mirror(String prefix) {
        Mirror mirror = mirrors.get(prefix);
        if (mirror == null || mirror.hasEnded()) {
            // It is known before it is filled, so that no write falls between the two.
            mirror = mirrors.compute(
                    prefix, (same, known) -> known == null || known.hasEnded() ? new Mirror(store, prefix) : known);
        }
        return mirror.filled();
    }

    @Override
    public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        OptionalLong written = store.compareAndSwap(key, expectedRevision, value);
        if (written.isPresent() && (value != null || expectedRevision != NONE)) {
            mirrors.values().forEach(mirror -> mirror.wrote(key, value, written.getAsLong()));
        }
        return written;
    }

    @Override
    public void close() {
        try {
            mirrors.values().forEach(Mirror::close);
        } finally {
            store.close();
        }
    }
}
