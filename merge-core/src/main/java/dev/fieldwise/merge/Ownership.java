package dev.fieldwise.merge;

import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of one object while a write rearranges them. */
final class Ownership {
    /** What identifies an object belongs to nobody. */
    static final FieldSet NEVER_OWNED = FieldSet.of(Stream.of(
                    "apiVersion",
                    "kind",
                    "metadata",
                    "metadata.name",
                    "metadata.namespace",
                    "metadata.uid",
                    "metadata.resourceVersion",
                    "metadata.generation",
                    "metadata.creationTimestamp",
                    "metadata.selfLink",
                    "metadata.clusterName",
                    "metadata.managedFields")
            .map(FieldPath::parse)
            .toList());

    private final Map<Owner, ManagedEntry> entries = new LinkedHashMap<>();
    private final PathPrinter wire;

    /** Starts from stored entries, brought up to date with the schema where they are not part of the set that is known to be. */
    Ownership(List<ManagedEntry> stored, FieldSet current, Versions versions) {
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
        put(applier.withFields(applier.fields().minus(NEVER_OWNED)));
    }

    /** Everyone loses what the update touched, and the updater gains what it wrote. */
    void recordUpdate(Owner updater, Change change, Instant now) {
        release(change);
        FieldSet gained = change.written().minus(NEVER_OWNED);
        if (!gained.isEmpty()) {
            ManagedEntry earlier = entries.get(updater);
            put(new ManagedEntry(
                    updater, now, earlier == null ? gained : earlier.fields().union(gained)));
        }
        UpdaterCap.enforce(entries);
    }

    private void release(Change change) {
        entries.replaceAll((owner, entry) -> change.remainderOf(entry));
        entries.values().removeIf(entry -> entry.fields().isEmpty());
    }

    void put(ManagedEntry entry) {
        entries.put(entry.owner().identity(), entry);
    }
}
