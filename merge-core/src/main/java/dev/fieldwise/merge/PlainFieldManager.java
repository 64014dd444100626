package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link FieldManager} for values with no envelope: no member is special, the entries stand beside the value, and list keys of
 * 64 bits are exact. It merges and records, and leaves the types of scalars to validation. {@code ResourceType} in {@code
 * resource-model} adds that, and is what most servers want.
 *
 * <p>Each call throws an {@link InvalidObjectException} if a value does not fit the topology.
 */
public final class PlainFieldManager {
    private static final String VERSION = "";

    private final Setup setup;

    /** A value, and who owns what in it. */
    public static final class Tracked {
        private final ObjectNode value;
        private final List<ManagedEntry> entries;
        /** One that the value is known to fit, so that it is not checked again. */
        private final @Nullable Topology fitted;

        /** A value with these entries. */
        public Tracked(ObjectNode value, List<ManagedEntry> entries) {
            this(value, entries, null);
        }

        private Tracked(ObjectNode value, List<ManagedEntry> entries, @Nullable Topology fitted) {
            this.value = value;
            this.entries = entries;
            this.fitted = fitted;
        }

        /** The value itself, and no copy. Change it only in ways that its topology allows. */
        public ObjectNode value() {
            return value;
        }

        /** Who owns what. */
        public List<ManagedEntry> entries() {
            return entries;
        }

        /** The same entries, with a value that is this one less some members. */
        public Tracked withPart(ObjectNode part) {
            return new Tracked(part, entries, fitted);
        }

        /** The entries as they are stored: those of managedFields, without an {@code apiVersion}. */
        public ArrayNode managedFields() {
            return ManagedFields.write(entries);
        }

        /** Shows no content, which may be secret. */
        @Override
        public String toString() {
            return "Tracked[" + entries.size() + " entries]";
        }
    }

    /**
     * What came of an apply.
     *
     * @param tracked null if there are conflicts
     * @param yielded the fields that a three-way apply left to those who had changed them
     */
    public record Merged(@Nullable Tracked tracked, List<Conflict> conflicts, List<FieldPath> yielded) {}

    private PlainFieldManager(Setup setup) {
        this.setup = setup;
    }

    /** A manager for values of this topology. */
    public static PlainFieldManager of(Topology topology) {
        Topology plain = new PlainTopologies().of(topology);
        Versions versions = new Versions(
                Envelope.NONE,
                version -> plain,
                VersionConverter.RELABEL,
                Versions.Conversion.KNOWN,
                version -> FieldSet.EMPTY);
        return new PlainFieldManager(
                new Setup(versions, false, "", JsonNodeFactory.instance.objectNode(), Clock.systemUTC()));
    }

    /** This manager with another source for the times in entries. */
    public PlainFieldManager withClock(Clock clock) {
        return new PlainFieldManager(setup.withClock(clock));
    }

    /** The topology, by which paths are found in values. */
    public Topology topology() {
        return setup.versions().topology(VERSION);
    }

    /**
     * Reads what was stored, perhaps under an earlier topology. Members that this one forbids are dropped, and the owners follow
     * a list that has become keyed or has new keys. The value is not copied unless it loses members.
     */
    public Tracked read(JsonNode value, JsonNode managedFields) {
        ObjectNode content = Envelope.NONE.content(value, Subject.LIVE);
        List<ManagedEntry> entries = ManagedFields.read(managedFields, Envelope.NONE, null);
        if (!Fit.holds(topology(), content)) {
            content = (ObjectNode) Extractor.declared(topology(), content);
            if (!Fit.holds(topology(), content)) {
                return new Tracked(content, entries); // only an update can mend it
            }
        }
        return new Tracked(content, Realignment.of(topology(), content, entries), topology());
    }

    /** As {@link FieldManager#apply}. */
    public Merged apply(@Nullable Tracked live, JsonNode config, ApplyOptions options) {
        Application application = begin(live, config, options.manager());
        return merged(application, application.serverSide(application.config, options.forces()), List.of());
    }

    /** As {@link FieldManager#threeWay}. */
    public Merged threeWay(@Nullable Tracked live, LastAppliedConfig last, JsonNode config, ApplyOptions options) {
        Application application = begin(live, config, options.manager());
        ThreeWayResult result = new ThreeWay(application, last).apply(options.forces());
        return merged(application, result.outcome(), result.intent().yielded());
    }

    /** As {@link FieldManager#twoWay}. */
    public Merged twoWay(@Nullable Tracked live, JsonNode config, String manager, Collection<FieldPath> remove) {
        Application application = begin(live, config, ApplyOptions.by(manager).manager());
        return merged(application, application.twoWay(remove), List.of());
    }

    /**
     * Records any write but an apply: the writer takes the fields that it changes, with no conflict. A value with no entries stays
     * untracked until its first apply. What did not fit in the live value counts as absent.
     *
     * @param sent the new value as the writer sent it
     * @param defaulted the same with its defaults, which nobody comes to own
     */
    public Tracked update(@Nullable Tracked live, ObjectNode sent, ObjectNode defaulted, String manager) {
        Versions versions = setup.versions();
        ObjectNode after = versions.fitted(defaulted, VERSION, Subject.OBJECT);
        if (live != null && live.entries.isEmpty()) {
            return new Tracked(after, List.of());
        }
        ObjectNode before = JsonValues.shallowCopy(live == null ? setup.emptyObject() : live.value);
        before.properties()
                .removeIf(
                        member -> !Fit.holds(topology(), before.objectNode().set(member.getKey(), member.getValue())));
        Change change = new Change(versions, VERSION, before, after);
        FieldSet given = FieldCollector.everyNode(topology(), versions.fitted(sent, VERSION, Subject.OBJECT));
        Ownership ownership = setup.ownership(live == null ? List.of() : live.entries, FieldSet.EMPTY);
        ownership.recordUpdate(
                setup.owner(manager, Owner.Operation.UPDATE, VERSION),
                change,
                change.written().intersection(given),
                setup.now());
        return new Tracked(after, ManagedFields.ordered(ownership.entries()));
    }

    /** All who own a path. Inside an atomic value they are the owners of that. */
    public List<Owner> ownersOf(Tracked tracked, FieldPath path) {
        FieldPath leaf = Locator.leafAround(topology(), Locator.completed(topology(), path));
        return setup.ownership(tracked.entries, FieldSet.EMPTY).entries().stream()
                .filter(entry -> entry.fields().contains(leaf))
                .map(ManagedEntry::owner)
                .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    private Application begin(@Nullable Tracked live, JsonNode config, String manager) {
        if (live == null) {
            return new Application(setup, null, config, manager);
        }
        ObjectNode value = live.fitted == topology() ? live.value : setup.startingPoint(live.value, VERSION);
        return new Application(setup, value, live.entries, config, manager);
    }

    private static Merged merged(Application application, ApplyResult result, List<FieldPath> yielded) {
        return result instanceof ApplyResult.Applied applied
                ? new Merged(
                        new Tracked(applied.object(), ManagedFields.ordered(application.ownership.entries())),
                        List.of(),
                        yielded)
                : new Merged(null, ((ApplyResult.Conflicted) result).conflicts(), yielded);
    }
}
