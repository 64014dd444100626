package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Gives each Service a cluster IP and node ports that no other has. Nothing listens there. */
public final class ServiceHooks implements StorageHooks {
    private final Store store;
    private final Reservations reservations;

    /** What each Service had when it was last read, so that only those that have changed are parsed. */
    private volatile Map<String, Holding> known = Map.of();

    private record Holding(long revision, Set<String> values) {}

    ServiceHooks(Store store, Reservations reservations) {
        this.store = store;
        this.reservations = reservations;
    }

    @Override
    public <T> T aroundWrite(PendingWrite pending, Supplier<T> write) {
        Address at = pending.at();
        ObjectNode service = pending.object();
        JsonNode old = pending.old();
        boolean dryRun = pending.order().dryRun();
        JsonNode wanted = service.path("spec");
        Set<String> held = old == null ? Set.of() : ServiceAllocation.valuesIn(old.path("spec"));
        if (!ServiceAllocation.lacksValues(wanted) && held.containsAll(ServiceAllocation.valuesIn(wanted))) {
            return write.get();
        }
        Reservations.Choice choice = reserved -> {
            Set<String> taken = takenByOthers(at);
            taken.addAll(reserved);
            ObjectNode spec = wanted.deepCopy();
            new ServiceAllocation(at, held, taken, dryRun).complete(spec, old == null);
            service.set("spec", spec);
            return dryRun ? Set.of() : ServiceAllocation.valuesIn(spec);
        };
        return reservations.during(at, choice, write);
    }

    private Set<String> takenByOthers(Address at) {
        Map<String, Holding> before = known;
        Map<String, Holding> now = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (Store.Entry entry : Pages.all(store, at.resource().prefix(""))) {
            Holding holding = before.get(entry.key());
            if (holding == null || holding.revision != entry.revision()) {
                holding = new Holding(
                        entry.revision(),
                        ServiceAllocation.valuesIn(StoredObject.parse(entry).path("spec")));
            }
            now.put(entry.key(), holding);
            if (!entry.key().equals(at.key())) {
                taken.addAll(holding.values);
            }
        }
        known = now;
        return taken;
    }
}
