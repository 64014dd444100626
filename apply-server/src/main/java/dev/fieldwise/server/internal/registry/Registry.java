package dev.fieldwise.server.internal.registry;

import dev.fieldwise.server.internal.auth.Authorization;
import dev.fieldwise.server.internal.storage.KeyLocks;
import dev.fieldwise.server.store.Store;

/** The parts that serve objects from one store. */
public record Registry(
        Store store, Resources resources, KeyLocks locks, Reads reads, Writes writes, Deletions deletions) {
    /**
     * It serves nothing until its resources are {@linkplain Resources#install installed}.
     *
     * @param hasCollector whether a garbage collector will run beside it
     */
    public static Registry of(Store store, Resources resources, Authorization authorization, boolean hasCollector) {
        KeyLocks locks = new KeyLocks();

        Deletions deletions = new Deletions(store, resources, locks, hasCollector);
        return new Registry(
                store,
                resources,
                locks,
                new Reads(store),
                new Writes(store, resources, locks, deletions, authorization),
                deletions);
    }
}
