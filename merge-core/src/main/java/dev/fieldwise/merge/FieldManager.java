package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies configs to the objects of one kind, and keeps track of who owns each field.
 *
 * <pre>{@code
 * FieldManager fields = FieldManager.of(topology);
 * ApplyResult result = fields.apply(live, config, ApplyOptions.by("ci"));
 * }</pre>
 *
 * <p>It merges and records. Defaulting and validation are the business of whoever stores the object.
 */
public final class FieldManager {
    private static final String BEFORE_FIRST_APPLY = "before-first-apply";

    private final Versions versions;
    private final boolean dropUnknownVersions;
    private final String subresource;
    private final ObjectNode emptyObject;
    private final Clock clock;

    FieldManager(
            Versions versions, boolean dropUnknownVersions, String subresource, ObjectNode emptyObject, Clock clock) {
        this.versions = versions;
        this.dropUnknownVersions = dropUnknownVersions;
        this.subresource = subresource;
        this.emptyObject = emptyObject;
        this.clock = clock;
    }

    /** A manager for objects of one topology, whatever their {@code apiVersion}. */
    public static FieldManager of(Topology topology) {
        return builder().anyVersion(topology).build();
    }

    /** For several versions, a subresource, or another clock. */
    public static FieldManagerBuilder builder() {
        return new FieldManagerBuilder();
    }

    /**
     * Merges the config into the live object, and prunes what the applier no longer asks for.
     *
     * @param live the stored object with its managedFields, or null if there is none yet
     * @throws InvalidObjectException if either object does not fit, or the config has managedFields of its own
     */
    public ApplyResult apply(@Nullable JsonNode live, JsonNode config, ApplyOptions options) {
        String version = Versions.of(config, Subject.CONFIG);
        if (config.path("metadata").hasNonNull(ManagedFields.NAME)) {
            throw new InvalidObjectException(Subject.CONFIG, ManagedFields.PATH, "must not be set in a config");
        }
        ObjectNode wanted = versions.fitted(ManagedFields.content(config), version, Subject.CONFIG);
        ObjectNode before = startingPoint(live, version);
        Instant now = now();

        List<ManagedEntry> stored = live == null ? List.of() : ManagedFields.read(live);
        Ownership ownership = new Ownership(stored, versions, dropUnknownVersions);
        if (live != null && stored.isEmpty()) {
            Change creation = new Change(versions, version, startingPoint(null, version), before);
            ownership.recordUpdate(updater(BEFORE_FIRST_APPLY, version), creation, now);
        }

        Owner applier = new Owner(options.manager(), Owner.Operation.APPLY, version, subresource);
        FieldSet claims = versions.claimsOf(wanted, version);
        ManagedEntry previous = ownership.remove(applier);
        ObjectNode after = (ObjectNode) Merger.merge(versions.topology(version), before, wanted);
        if (previous != null && !previous.fields().isEmpty()) {
            List<ManagedEntry> claimants = new ArrayList<>(ownership.entries());
            claimants.add(0, new ManagedEntry(applier, null, claims));
            after = PruneRounds.prune(versions, after, previous, claimants);
        }

        Change change = new Change(versions, version, before, after);
        List<Conflict> conflicts = options.forces() ? List.of() : ownership.conflictsWith(change);
        if (!conflicts.isEmpty()) {
            return new ApplyResult.Conflicted(conflicts);
        }
        boolean newContent = live == null || !JsonValues.equal(before, after);
        Instant time = newContent ? now : previous == null ? null : previous.time();
        ownership.recordApply(new ManagedEntry(applier, time, claims), change);
        return new ApplyResult.Applied(
                ManagedFields.with(after, ownership.entries()),
                newContent || !ManagedFields.ordered(ownership.entries()).equals(stored));
    }

    /**
     * Records any write but an apply: the writer takes the fields that it changes, with no conflict. On the main
     * resource, managedFields in the updated object replace the live ones, and {@code []} or {@code [{}]} clears them. An
     * existing object without any stays untracked until its first apply.
     *
     * @param live the stored object with its managedFields, or null for a creation
     * @return the updated object with its new managedFields
     * @throws InvalidObjectException if either object does not fit; an API server then stores it without managedFields
     */
    public ObjectNode update(@Nullable JsonNode live, JsonNode updated, String manager) {
        String version = Versions.of(updated, Subject.OBJECT);
        List<ManagedEntry> stored = entriesForUpdate(live, updated);
        if (live != null && stored.isEmpty()) {
            return ManagedFields.with(updated, List.of());
        }
        ObjectNode after = versions.fitted(ManagedFields.content(updated), version, Subject.OBJECT);
        Change change = new Change(versions, version, startingPoint(live, version), after);
        Ownership ownership = new Ownership(stored, versions, dropUnknownVersions);
        ownership.recordUpdate(updater(manager, version), change, now());
        return ManagedFields.with(after, ownership.entries());
    }

    private ObjectNode startingPoint(@Nullable JsonNode live, String version) {
        if (live != null && !live.isObject()) {
            throw new InvalidObjectException(
                    Subject.LIVE, FieldPath.ROOT, "expected a map, got " + JsonValues.describe(live));
        }
        return versions.fitted(live == null ? emptyObject : ManagedFields.content(live), version, Subject.LIVE);
    }

    private List<ManagedEntry> entriesForUpdate(@Nullable JsonNode live, JsonNode updated) {
        if (subresource.isEmpty()) {
            JsonNode supplied = ManagedFields.stored(updated);
            if (supplied.isArray() && supplied.size() <= 1 && supplied.path(0).isEmpty()) {
                return List.of();
            }
            List<ManagedEntry> entries = readableEntries(updated);
            if (!entries.isEmpty()) {
                return entries;
            }
        }
        return live == null ? List.of() : readableEntries(live);
    }

    private static List<ManagedEntry> readableEntries(JsonNode object) {
        try {
            return ManagedFields.read(object);
        } catch (InvalidObjectException undecodable) {
            return List.of();
        }
    }

    private Owner updater(String manager, String version) {
        return new Owner(manager, Owner.Operation.UPDATE, version, subresource);
    }

    private Instant now() {
        return Instant.ofEpochSecond(clock.instant().getEpochSecond());
    }
}
