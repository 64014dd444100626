package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.server.internal.auth.Users;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.CrdNames;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.DeletionMarks;
import dev.fieldwise.server.internal.registry.Finalizers;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A CRD that can be served gets its names, and the status that clients wait for. Its objects are deleted before it goes. */
record CrdHooks(Store store, Resources resources, Reservations reservations, Set<String> locked)
        implements StorageHooks {
    private static final String FINALIZER = "customresourcecleanup.apiextensions.k8s.io";
    private static final String INVALID = "FieldValueInvalid";

    @Override
    public <T> T aroundWrite(PendingWrite pending, Supplier<T> write) {
        Address at = pending.at();
        ObjectNode crd = pending.object();
        JsonNode old = pending.old();
        boolean dryRun = pending.order().dryRun();
        if (locked.contains(at.name())
                && !Users.isTheServer(pending.order().user())
                && (old == null
                        || !JsonValues.equal(crd.get("spec"), old.get("spec"))
                        || !JsonValues.equal(crd.get("status"), old.get("status")))) {
            throw lockedOut(at);
        }
        requireServable(crd, old, at, resources.schemas());
        T result = name(at, crd, dryRun, write);
        if (!dryRun
                && old != null
                && (StoredObject.isBeingDeleted(old) || !CrdNames.heldBy(crd).containsAll(CrdNames.heldBy(old)))) {
            passOnNames(at);
        }
        return result;
    }

    @Override
    public List<String> beforeDelete(Address at, DeleteOptions options) {
        if (locked.contains(at.name())) {
            throw lockedOut(at);
        }
        return List.of();
    }

    private static ApiException lockedOut(Address at) {
        return at.failure(
                403, "is forbidden: the server was started with this CRD, so only a new start can change or remove it");
    }

    @Override
    public boolean isDeletedInSteps() {
        return true;
    }

    @Override
    public void mark(Address at, ObjectNode crd, DeleteOptions options, Instant now) {
        if (StoredObject.isBeingDeleted(crd)) {
            DeletionMarks.mark(at, crd, options, now);
            return;
        }
        Members.metadata(crd).put(DeletionMarks.TIMESTAMP, Timestamps.print(now));
        Finalizers.add(crd, FINALIZER);
        CrdNames.setCondition(
                crd, "Terminating", "True", "InstanceDeletionPending", "its objects are being deleted", now);
    }

    @Override
    public List<Address> contentsOf(Address at) {
        return resources.stored().stream()
                .filter(resource -> resource.crd().equals(at.name()))
                .map(resource -> resource.at("", ""))
                .toList();
    }

    @Override
    public ObjectNode released(ObjectNode crd) {
        ObjectNode released = crd.deepCopy();
        Finalizers.remove(released, FINALIZER);
        return released;
    }

    @Override
    public void afterRemove(Address at) {
        passOnNames(at);
    }

    /** Lets the others of its group have the names that a CRD has given up. It takes no lock, since that of the CRD may be held. */
    private void passOnNames(Address from) {
        boolean mayGoOn = true;
        while (mayGoOn) {
            mayGoOn = false;
            for (Store.Entry entry : othersInGroup(from)) {
                ObjectNode crd = StoredObject.parse(entry);
                if (!CrdNames.hasAll(crd)) {
                    mayGoOn |= name(resources.crd(Target.of(crd).name()), crd, false, () -> {
                        boolean differs = !JsonValues.equal(crd, StoredObject.parse(entry));
                        if (differs) {
                            store.compareAndSwap(entry.key(), entry.revision(), StoredObject.print(crd));
                        }
                        return differs;
                    });
                }
            }
        }
    }

    private <T> T name(Address at, ObjectNode crd, boolean dryRun, Supplier<T> write) {
        if (CrdNames.hasAll(crd)) {
            CrdNames.accept(crd, Set.of(), Instant.now());
            return write.get();
        }
        JsonNode status = crd.withObjectProperty("status");
        Set<String> held = CrdNames.heldBy(crd);
        Reservations.Choice choice = reserved -> {
            Set<String> taken = new HashSet<>(reserved);
            othersInGroup(at).forEach(entry -> taken.addAll(CrdNames.heldBy(StoredObject.parse(entry))));
            crd.set("status", status.deepCopy());
            CrdNames.accept(crd, taken, Instant.now());
            return dryRun || held.containsAll(CrdNames.heldBy(crd)) ? Set.of() : CrdNames.heldBy(crd);
        };
        return reservations.during(at, choice, write);
    }

    private List<Store.Entry> othersInGroup(Address crd) {
        String prefix = resources.crd("").key();
        List<Store.Entry> others = new ArrayList<>();
        Pages.forEach(store, prefix, entry -> {
            String name = entry.key().substring(prefix.length());
            if (!name.equals(crd.name()) && groupIn(name).equals(groupIn(crd.name()))) {
                others.add(entry);
            }
        });
        return others;
    }

    private static String groupIn(String crdName) {
        return crdName.substring(crdName.indexOf('.') + 1);
    }

    private static void requireServable(ObjectNode crd, @Nullable JsonNode old, Address at, Schemas schemas) {
        JsonNode spec = crd.path("spec");
        String group = spec.path("group").asText();
        String plural = spec.at("/names/plural").asText();
        if (schemas.kinds().stream()
                .anyMatch(kind -> kind.group().equals(group) && kind.plural().equals(plural))) {
            throw at.invalid(List.of(new Cause(INVALID, "spec.names.plural", "the server has this resource already")));
        }
        // The kind's strategy refuses all of the rest, but its faults may be only warnings.
        if (plural.contains(".") || !at.name().equals(plural + "." + group) || strandsObjects(crd, old)) {
            throw at.invalid(List.of(new Cause(
                    INVALID,
                    "spec",
                    "to be served, a CRD must be named after its plural and group, and keep its scope and kind")));
        }
        if (old == null || !spec.equals(old.path("spec"))) {
            requireLoadable(crd, at, schemas);
        }
    }

    private static boolean strandsObjects(JsonNode crd, @Nullable JsonNode old) {
        return old != null
                && CrdNames.isServed(old)
                && !Stream.of("/spec/scope", "/spec/names/kind")
                        .allMatch(fixed -> old.at(fixed).equals(crd.at(fixed)));
    }

    private static void requireLoadable(JsonNode crd, Address at, Schemas schemas) {
        try {
            schemas.with(crd);
        } catch (InvalidSchemaException e) {
            throw at.invalid(e.faults().stream()
                    .map(fault -> new Cause(
                            INVALID,
                            Topology.opaque()
                                    .pathOf(crd, fault.place())
                                    .toString()
                                    .substring(1),
                            fault.message()))
                    .toList());
        }
    }
}
