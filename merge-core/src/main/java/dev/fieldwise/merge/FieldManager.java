package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.util.Collection;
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
 * <p>It merges and records. Defaulting and validation are the business of whoever stores the object. One that has no
 * converter throws an {@link UnconvertibleException} wherever its answer would take one.
 */
public final class FieldManager {
    private final Setup setup;

    FieldManager(Setup setup) {
        this.setup = setup;
    }

    /** A manager for objects of one topology, whatever their {@code apiVersion}. */
    public static FieldManager of(Topology topology) {
        return builder().anyVersion(topology).build();
    }

    /** For several versions, or a subresource. */
    public static FieldManagerBuilder builder() {
        return new FieldManagerBuilder();
    }

    /** This manager with another source for the times in entries. */
    public FieldManager withClock(Clock clock) {
        return new FieldManager(setup.withClock(clock));
    }

    /**
     * Merges the config into the live object, and prunes what the applier no longer asks for.
     *
     * @param live the stored object with its managedFields, or null if there is none yet
     * @throws InvalidObjectException if either object does not fit, or the config has managedFields of its own
     */
    public ApplyResult apply(@Nullable JsonNode live, JsonNode config, ApplyOptions options) {
        Application application = new Application(setup, live, config, options.manager());
        return application.serverSide(application.config, options.forces());
    }

    /**
     * Whether a forced {@link #apply} would change the object or its managedFields. It is quicker, since it makes no result.
     *
     * @throws InvalidObjectException where that does
     */
    public boolean wouldChange(JsonNode live, JsonNode config, String manager) {
        return new Application(setup, live, config, ApplyOptions.by(manager).manager()).wouldChange();
    }

    /**
     * The apply for people: what the config says the same as last time is no request for a change. A field that others have
     * changed since is left to them, unless the config changes it too, which is a conflict. The rest is the <i>intent</i>,
     * and is applied as {@link #apply} would.
     *
     * @throws InvalidObjectException if an object does not fit, or the config has managedFields of its own
     */
    public ThreeWayResult threeWay(
            @Nullable JsonNode live, LastAppliedConfig last, JsonNode config, ApplyOptions options) {
        return new ThreeWay(new Application(setup, live, config, options.manager()), last).apply(options.forces());
    }

    /**
     * The apply for controllers: these fields look like this now. It never conflicts, and never prunes: the manager keeps
     * what it owned, and deletes only by naming paths, whoever owns them.
     *
     * @param remove paths to delete; one that leads nowhere is skipped
     * @throws InvalidObjectException if an object does not fit, or a path is a key field, is set by the config too, or lies
     *     inside an atomic value
     */
    public ApplyResult.Applied twoWay(
            @Nullable JsonNode live, JsonNode config, String manager, Collection<FieldPath> remove) {
        return new Application(setup, live, config, ApplyOptions.by(manager).manager()).twoWay(remove);
    }

    /**
     * Who owns what in an object.
     *
     * @throws InvalidObjectException if it does not fit, or its managedFields cannot be read
     */
    public FieldOwners owners(JsonNode object) {
        return new FieldOwners(setup, object);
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
        String version = Envelope.KUBERNETES.versionOf(updated, Subject.OBJECT);
        List<ManagedEntry> stored = entriesForUpdate(live, updated);
        if (live != null && stored.isEmpty()) {
            return ManagedFields.with(updated, List.of());
        }
        ObjectNode after = setup.versions().fitted(ManagedFields.content(updated), version, Subject.OBJECT);
        Change change = new Change(setup.versions(), version, setup.startingPoint(live, version), after);
        Ownership ownership = setup.ownership(stored, FieldSet.EMPTY);
        ownership.recordUpdate(setup.owner(manager, Owner.Operation.UPDATE, version), change, setup.now());
        return ManagedFields.with(after, ownership.entries());
    }

    private List<ManagedEntry> entriesForUpdate(@Nullable JsonNode live, JsonNode updated) {
        if (setup.subresource().isEmpty()) {
            JsonNode supplied = ManagedFields.stored(updated);
            if (supplied.isArray() && supplied.size() <= 1 && supplied.path(0).isEmpty()) {
                return List.of();
            }
            List<ManagedEntry> entries = ManagedFields.readIfPossible(updated);
            if (!entries.isEmpty()) {
                return entries;
            }
        }
        return live == null ? List.of() : ManagedFields.readIfPossible(live);
    }
}
