package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One apply under way: both objects in the config's version, and the entries. It is finished once, by one of the flows. */
final class Application {
    static final String BEFORE_FIRST_APPLY = "before-first-apply";

    final Versions versions;
    final Owner applier;
    final ObjectNode config;
    private final FieldSet claimsOfConfig;
    final ObjectNode live;
    final boolean isCreation;
    private final List<ManagedEntry> stored;
    final Ownership ownership;
    private final Instant now;

    Application(Setup setup, @Nullable JsonNode liveObject, JsonNode given, String manager) {
        this(setup, liveObject, null, given, manager);
    }

    /** @param entries null if they are in the live object. With them, that is known to fit */
    Application(
            Setup setup,
            @Nullable JsonNode liveObject,
            @Nullable List<ManagedEntry> entries,
            JsonNode given,
            String manager) {
        versions = setup.versions();
        String version = versions.envelope().versionOf(given, Subject.CONFIG);
        applier = setup.owner(manager, Owner.Operation.APPLY, version);
        config = versions.fitted(versions.envelope().content(given, Subject.CONFIG), version, Subject.CONFIG);
        live = entries != null && liveObject instanceof ObjectNode fitting
                ? fitting
                : setup.startingPoint(liveObject, version);
        isCreation = liveObject == null;
        claimsOfConfig = versions.claimsOf(config, version);
        // An applier mostly asks for the fields that it has, so its entry need not be built anew.
        ManagedEntry likely = new ManagedEntry(applier, null, claimsOfConfig.minus(versions.envelope().neverOwned));
        stored = liveObject == null ? List.of() : entries != null ? entries : ManagedFields.read(liveObject, likely);
        ownership = setup.ownership(stored, likely.fields());
        now = setup.now();
        if (!isCreation && stored.isEmpty()) {
            Change creation = new Change(versions, version, setup.startingPoint(null, version), live);
            ownership.recordUpdate(setup.owner(BEFORE_FIRST_APPLY, Owner.Operation.UPDATE, version), creation, now);
        }
    }

    /** Merges, prunes, and stops at conflicts unless forced. The wanted object is the config, or a part of it. */
    @SuppressWarnings("ReferenceEquality")
    ApplyResult serverSide(ObjectNode wanted, boolean force) {
        FieldSet claims = wanted == config ? claimsOfConfig : versions.claimsOf(wanted, version());
        ManagedEntry previous = ownership.remove(applier);
        ObjectNode after = mergedAndPruned(wanted, claims, previous);
        Change change = new Change(versions, version(), live, after);
        List<Conflict> conflicts = force ? List.of() : ownership.conflictsWith(change);
        return conflicts.isEmpty() ? record(after, change, claims, previous) : new ApplyResult.Conflicted(conflicts);
    }

    /** Whether a forced apply of the config would count as a change. */
    boolean wouldChange() {
        ManagedEntry previous = ownership.remove(applier);
        if (!JsonValues.equal(live, mergedAndPruned(config, claimsOfConfig, previous))) {
            return true;
        }
        ownership.recordApply(
                new ManagedEntry(applier, previous == null ? null : previous.time(), claimsOfConfig),
                new Change(versions, version(), live, live));
        return hasNewEntries();
    }

    private ObjectNode mergedAndPruned(ObjectNode wanted, FieldSet claims, @Nullable ManagedEntry previous) {
        ObjectNode merged = (ObjectNode) Merger.merge(topology(), live, wanted);
        if (previous == null || previous.fields().isEmpty() || hasNothingToPrune(previous, claims, merged)) {
            return merged;
        }
        List<ManagedEntry> claimants = new ArrayList<>(ownership.entries());
        claimants.add(0, new ManagedEntry(applier, null, claims));
        return PruneRounds.prune(versions, merged, previous, claimants);
    }

    private boolean hasNewEntries() {
        return !ManagedFields.ordered(ownership.entries()).equals(stored);
    }

    /** If the config keeps every field that it had, pruning can only remove a container that holds nothing but an empty list. */
    private boolean hasNothingToPrune(ManagedEntry previous, FieldSet claims, ObjectNode merged) {
        return previous.owner().apiVersion().equals(version())
                && ownership.entries().stream()
                        .allMatch(entry -> entry.owner().apiVersion().equals(version()))
                && claims.containsAll(previous.fields())
                && !Pruner.holdsEmptyList(merged);
    }

    /** Merges and removes, and adds the config's fields to those that the applier had. */
    ApplyResult.Applied twoWay(Collection<FieldPath> remove) {
        ManagedEntry previous = ownership.remove(applier);
        ObjectNode after = Remover.remove(
                versions.envelope(), topology(), (ObjectNode) Merger.merge(topology(), live, config), config, remove);
        Change change = new Change(versions, version(), live, after);
        FieldSet held = previous == null ? FieldSet.EMPTY : pathsOf(previous).minus(change.removed());
        return record(after, change, held.union(claimsOfConfig), previous);
    }

    private ApplyResult.Applied record(
            ObjectNode after, Change change, FieldSet fields, @Nullable ManagedEntry previous) {
        boolean newContent = isCreation || !JsonValues.equal(live, after);
        Instant time = newContent ? now : previous == null ? null : previous.time();
        ownership.recordApply(new ManagedEntry(applier, time, fields), change);
        return new ApplyResult.Applied(
                versions.envelope().around(after, ownership.entries()), newContent || hasNewEntries());
    }

    /** An entry's paths in the version of this apply. */
    private FieldSet pathsOf(ManagedEntry entry) {
        return versions.pathsIn(version(), entry, live)
                .orElseThrow(() -> new UnconvertibleException(entry.owner(), version()));
    }

    /** Like {@link #pathsOf}, but where the config has no status or spec, the entry's paths there need no converter. */
    FieldSet pathsAtStake(ManagedEntry entry) {
        ForeignEntry foreign = new ForeignEntry(entry);
        return foreign.membersAtStake(config).findAny().isPresent()
                ? pathsOf(entry)
                : versions.pathsIn(version(), entry, live).orElseGet(foreign::inMetadata);
    }

    String version() {
        return applier.apiVersion();
    }

    Topology topology() {
        return versions.topology(version());
    }
}
