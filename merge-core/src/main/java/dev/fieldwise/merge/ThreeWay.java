package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.IndexedList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The three-way flow: adopt if need be, work out the intent, and apply that. */
final class ThreeWay {
    private final Application application;
    private final Envelope envelope;
    private final Topology topology;
    private final LastAppliedConfig given;
    private final ObjectNode last;
    private final ObjectNode normalLast;

    ThreeWay(Application application, LastAppliedConfig given) {
        this.application = application;
        this.topology = application.topology();
        this.given = given;
        this.envelope = application.versions.envelope();
        String version = envelope.versionOf(given.config(), Subject.LAST_APPLIED);
        ObjectNode asWritten = application.versions.fitted(
                envelope.content(given.config(), Subject.LAST_APPLIED), version, Subject.LAST_APPLIED);
        this.last = application.versions.fitted(asWritten, application.version(), Subject.LAST_APPLIED);
        this.normalLast = normalized(last, Subject.LAST_APPLIED);
    }

    ThreeWayResult apply(boolean force) {
        ObjectNode config = application.config;
        if (application.isCreation) {
            return new ThreeWayResult(new Intent(config.deepCopy(), List.of()), application.serverSide(config, force));
        }
        Ownership ownership = application.ownership;
        if (ownership.get(application.applier) == null) {
            adopt(ownership);
        }
        Map<Owner, FieldSet> owned = new LinkedHashMap<>();
        ownership.entries().forEach(entry -> owned.put(entry.owner(), application.pathsAtStake(entry)));
        FieldSet mine = requireNonNull(
                owned.remove(requireNonNull(ownership.get(application.applier)).owner()));

        IntentBuilder builder = new IntentBuilder(
                envelope,
                application.versions.ignored().apply(application.version()),
                FieldSet.unionOf(List.copyOf(owned.values())));
        ObjectNode intent = builder.build(
                topology,
                new IntentBuilder.Sides(config, normalized(config, Subject.OBJECT), last, normalLast, application.live),
                mine);
        ApplyResult outcome = application.serverSide(intent, force);

        List<Conflict> conflicts = conflicts(
                outcome instanceof ApplyResult.Conflicted conflicted ? conflicted.conflicts() : List.of(),
                force ? List.of() : builder.contested(),
                owned);
        return new ThreeWayResult(
                new Intent(intent.deepCopy(), builder.yielded()),
                conflicts.isEmpty() ? outcome : new ApplyResult.Conflicted(conflicts));
    }

    /**
     * Gives the applier the undisturbed fields of its last config. Those who wrote it in its stead also let go of the
     * containers and defaults that came with it, which would keep a dropped field alive.
     */
    private void adopt(Ownership ownership) {
        Comparison drift = Comparer.compare(topology, normalLast, application.live);
        FieldSet disturbed = drift.written().union(drift.removed());
        FieldSet adopted = application
                .versions
                .claimsOf(last, application.version())
                .minus(disturbed)
                .minus(envelope.neverOwned);
        FieldSet released =
                FieldCollector.everyNode(topology, normalLast).withSelf(false).minus(disturbed);
        for (ManagedEntry entry : List.copyOf(ownership.entries())) {
            Owner owner = entry.owner();
            boolean wroteIt = owner.manager().equals(Application.BEFORE_FIRST_APPLY)
                    || given.formerManagers().contains(owner.manager());
            if (wroteIt
                    && owner.operation() == Owner.Operation.UPDATE
                    && owner.subresource().equals(application.applier.subresource())) {
                FieldSet theirs =
                        application.versions.pathsFor(owner, released, application.version(), application.live);
                ownership.put(entry.withFields(entry.fields().minus(theirs)));
            }
        }
        ownership.put(new ManagedEntry(application.applier, null, adopted));
    }

    /** The conflicts of ownership, and then the fields that both sides changed and that those do not cover. */
    private List<Conflict> conflicts(
            List<Conflict> ofOwnership, List<FieldPath> contested, Map<Owner, FieldSet> owned) {
        if (ofOwnership.isEmpty() && contested.isEmpty()) {
            return List.of();
        }
        JsonNode live = IndexedList.view(application.live);
        JsonNode config = IndexedList.view(application.config);
        JsonNode lastApplied = IndexedList.view(last);
        List<Conflict> conflicts = new ArrayList<>();
        ofOwnership.forEach(conflict -> conflicts.add(new Conflict(
                conflict.path(),
                conflict.owner(),
                conflict.live(),
                conflict.applied(),
                valueAt(lastApplied, conflict.path()),
                conflict.wireField())));

        Set<FieldPath> reported = ofOwnership.stream().map(Conflict::path).collect(toSet());
        FieldSet ofOpponents = FieldSet.unionOf(ofOwnership.stream()
                .map(Conflict::owner)
                .distinct()
                .map(owner -> owned.getOrDefault(owner, FieldSet.EMPTY))
                .toList());
        for (FieldPath path : contested) {
            if (!reported.contains(path) && !ofOpponents.contains(path)) {
                conflicts.add(new Conflict(
                        path,
                        null,
                        valueAt(live, path),
                        valueAt(config, path),
                        valueAt(lastApplied, path),
                        PathPrinter.WIRE.print(path)));
            }
        }
        return conflicts;
    }

    private JsonNode valueAt(JsonNode object, FieldPath path) {
        return Locator.valueAt(topology, object, path);
    }

    private ObjectNode normalized(ObjectNode config, Subject subject) {
        return application.versions.fitted(given.normalizer().apply(config.deepCopy()), application.version(), subject);
    }
}
