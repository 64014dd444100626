package dev.fieldwise.junit;

import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.server.internal.harness.ClientWrite;
import dev.fieldwise.server.internal.harness.Harness;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A field of a live object, with its managers.
 *
 * @param writers all who are known to have written the object
 */
record OwnedField(Target object, FieldPath path, Set<String> owners, Set<String> writers) {
    static OwnedField of(
            Harness.Live live, FieldPath path, List<ClientWrite> writes, Function<String, AssertionError> fault) {
        Target target = Target.of(live.object());
        List<ManagedEntry> entries = ManagedFields.read(live.object());
        if (entries.isEmpty()) {
            throw fault.apply(target + " has no managedFields, so its owners are not known");
        }
        Topology topology = live.topology();
        Optional<FieldPath> present = topology.locate(live.object(), withDefaultKeys(topology, path))
                .map(place -> topology.pathOf(live.object(), place));
        Set<String> owners = new HashSet<>();
        present.ifPresent(found -> live.owners().of(found).forEach(owner -> owners.add(owner.manager())));
        // A Secret's stringData is owned, though it is never stored.
        entries.stream()
                .filter(entry -> entry.fields().reaches(present.orElse(path)))
                .forEach(entry -> owners.add(entry.owner().manager()));
        if (present.isEmpty() && owners.isEmpty()) {
            throw fault.apply(target + " has no field " + path);
        }
        Set<String> writers = new HashSet<>();
        entries.forEach(entry -> writers.add(entry.owner().manager()));
        writes.stream()
                .filter(write -> write.succeeded() && write.objects().contains(ClientWrite.identity(target)))
                .forEach(write -> writers.add(write.manager()));
        return new OwnedField(target, path, owners, writers);
    }

    /** A port may be named without its protocol. */
    private static FieldPath withDefaultKeys(Topology root, FieldPath path) {
        Topology topology = root;
        FieldPath complete = FieldPath.ROOT;
        for (PathElement step : path.elements()) {
            complete = complete.child(step instanceof PathElement.KeyedItem item ? completed(item, topology) : step);
            topology = topology.below(step);
        }
        return complete;
    }

    private static PathElement completed(PathElement.KeyedItem given, Topology list) {
        return list.identityOf(given.key())
                .filter(whole -> whole instanceof PathElement.KeyedItem item
                        && item.key().properties().containsAll(given.key().properties()))
                .orElse(given);
    }
}
