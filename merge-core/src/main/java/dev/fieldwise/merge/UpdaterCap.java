package dev.fieldwise.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps an object to ten Update entries, by folding the oldest of each version into one. */
final class UpdaterCap {
    private static final int MOST_UPDATERS = 10;
    private static final String BUCKET_MANAGER = "ancient-changes";

    private UpdaterCap() {}

    static void enforce(Map<Owner, ManagedEntry> entries) {
        List<ManagedEntry> updaters = new ArrayList<>(entries.values());
        updaters.removeIf(entry -> entry.owner().operation() == Owner.Operation.APPLY);
        int excess = updaters.size() - MOST_UPDATERS;
        if (excess <= 0) {
            return;
        }
        updaters.sort(ManagedEntry.OLDEST_FIRST.thenComparing(ManagedEntry::owner, Owner::compareIdentities));

        Map<String, Owner> oldestOfVersion = new HashMap<>();
        for (ManagedEntry entry : updaters) {
            String version = entry.owner().apiVersion();
            Owner oldest = oldestOfVersion.putIfAbsent(version, entry.owner());
            if (oldest != null && excess-- > 0) {
                Owner bucket = new Owner(BUCKET_MANAGER, Owner.Operation.UPDATE, version, "");
                ManagedEntry base = entries.remove(entries.containsKey(bucket) ? bucket : oldest);
                FieldSet fields = base == null ? entry.fields() : base.fields().union(entry.fields());
                entries.put(bucket, new ManagedEntry(bucket, entry.time(), fields));
                entries.remove(entry.owner());
            }
        }
    }
}
