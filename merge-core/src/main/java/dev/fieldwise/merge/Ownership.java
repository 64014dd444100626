package dev.fieldwise.merge;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries of one object while a write rearranges them. */
final class Ownership {

    private static final int MOST_UPDATERS = 10;
    private static final String BUCKET_MANAGER = "ancient-changes";

    private final Map<Owner, ManagedEntry> entries = new LinkedHashMap<>();
    private final PathPrinter wire;
    private final FieldSet neverOwned;

    /** Brings the stored entries up to date with the schema. Their paths in {@code current} are known to be so, and are skipped. */
    Ownership(List<ManagedEntry> stored, FieldSet current, Versions versions) {
        neverOwned = versions.envelope().neverOwned;
        wire = stored.isEmpty() ? PathPrinter.WIRE : PathPrinter.STORED_WIRE;
        for (ManagedEntry entry : stored) {
            String version = entry.owner().apiVersion();
            if (versions.has(version)) {
                put(entry.withFields(AtomicCollapse.collapse(versions.topology(version), entry.fields(), current)));
            } else {
                put(entry);
            }
        }
    }

    Collection<ManagedEntry> entries() {
        return entries.values();
    }

    /** An owner's entry, if it has one. */
    @Nullable
    ManagedEntry get(Owner owner) {
        return entries.get(owner.identity());
    }

    /** Takes an owner's entry out, if it has one. */
    @Nullable
    ManagedEntry remove(Owner owner) {
        return entries.remove(owner.identity());
    }

    /** The conflicts of a change, in the order of the server's message. */
    List<Conflict> conflictsWith(Change change) {
        return entries.values().stream()
                .map(entry -> Map.entry(entry.owner(), change.conflictsWith(entry, wire)))
                .filter(ofOwner -> !ofOwner.getValue().isEmpty())
                .sorted(Map.Entry.comparingByKey(Owner::compareIdentities))
                .flatMap(ofOwner -> ofOwner.getValue().stream())
                .toList();
    }

    /** The applier owns exactly what it asked for, and the others lose what it touched. */
    void recordApply(ManagedEntry applier, Change change) {
        release(change);
        put(applier.withFields(applier.fields().minus(neverOwned)));
    }

    /** Everyone loses what the update touched, and the updater gains what it wrote. */
    void recordUpdate(Owner updater, Change change, Instant now) {
        recordUpdate(updater, change, change.written(), now);
    }

    /** The same, where the updater answers for only some of what was written. */
    void recordUpdate(Owner updater, Change change, FieldSet written, Instant now) {
        release(change);
        FieldSet gained = written.minus(neverOwned);
        if (!gained.isEmpty()) {
            ManagedEntry earlier = entries.get(updater);
            put(new ManagedEntry(
                    updater, now, earlier == null ? gained : earlier.fields().union(gained)));
        }
        capUpdaters();
    }

    private void release(Change change) {
        entries.replaceAll((owner, entry) -> change.remainderOf(entry));
        entries.values().removeIf(entry -> entry.fields().isEmpty());
    }

    void put(ManagedEntry entry) {
        entries.put(entry.owner().identity(), entry);
    }

    /** Keeps an object to ten Update entries, by folding the oldest of each version into one. */
    private void capUpdaters() {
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
