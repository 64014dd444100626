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
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on who owns a field, from {@link ApplyServerAssert#field}. Its owners are the managers that own it, anything in it, or
 * an atomic value around it, by any operation and through any subresource.
 */
public final class FieldAssert extends AbstractAssert<FieldAssert, FieldPath> {
    private final Target target;
    private final Set<String> owners = new HashSet<>();
    /** All who are known to have written the object. */
    private final Set<String> writers = new HashSet<>();

    FieldAssert(Harness.Live live, FieldPath path, List<ClientWrite> writes, Function<String, AssertionError> fault) {
        super(path, FieldAssert.class);
        this.target = Target.of(live.object());
        List<ManagedEntry> entries = ManagedFields.read(live.object());
        if (entries.isEmpty()) {
            throw fault.apply(target + " has no managedFields, so its owners are not known");
        }
        Topology topology = live.topology();
        Optional<FieldPath> present = topology.locate(live.object(), withDefaultKeys(topology, path))
                .map(place -> topology.pathOf(live.object(), place));

        present.ifPresent(found -> live.owners().of(found).forEach(owner -> owners.add(owner.manager())));
        // A Secret's stringData is owned, though it is never stored.
        entries.stream()
                .filter(entry -> entry.fields().reaches(present.orElse(path)))
                .forEach(entry -> owners.add(entry.owner().manager()));
        if (present.isEmpty() && owners.isEmpty()) {
            throw fault.apply(target + " has no field " + path);
        }

        entries.forEach(entry -> writers.add(entry.owner().manager()));
        writes.stream()
                .filter(write -> write.succeeded() && write.objects().contains(ClientWrite.identity(target)))
                .forEach(write -> writers.add(write.manager()));
    }

    /** Checks that a manager is among the owners. */
    public FieldAssert isOwnedBy(String manager) {
        return check(owners.contains(manager), "to be owned by " + Messages.names(List.of(manager)));
    }

    /** Checks that each of these managers is an owner, and no other is. */
    public FieldAssert isOwnedOnlyBy(String manager, String... others) {
        Set<String> expected = new HashSet<>(List.of(others));
        expected.add(manager);
        return check(owners.equals(expected), "to be owned only by " + Messages.names(expected));
    }

    /** Checks that a manager has written the object, and is not among the owners. */
    public FieldAssert isNotOwnedBy(String manager) {
        String name = Messages.names(List.of(manager));
        if (!writers.contains(manager)) {
            throw failure(
                    "%s has never written %s, so it could own nothing. Its writers are %s",
                    name, target, Messages.names(writers));
        }
        return check(!owners.contains(manager), "not to be owned by " + name);
    }

    private FieldAssert check(boolean holds, String expectation) {
        if (!holds) {
            throw failure(
                    "expected %s of %s %s, but it is owned by %s", actual, target, expectation, Messages.names(owners));
        }
        return this;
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
