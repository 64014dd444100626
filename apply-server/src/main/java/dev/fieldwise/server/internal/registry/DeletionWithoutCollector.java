package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.time.Instant;
import java.util.List;

/**
 * Settles a foreground or an orphan deletion where no garbage collector would ever take its finalizer off. The finalizer is then not
 * stored, so that a client that waits for the object to go need not wait for ever.
 */
public record DeletionWithoutCollector(Store store, Resources resources) {
    private static final String CONTROLLER_MANAGER_LEASE =
            StoredObject.ROOT + "coordination.k8s.io/leases/kube-system/kube-controller-manager";

    /** What to store in place of the marked object. */
    ObjectNode settle(Address at, ObjectNode live, ObjectNode marked, boolean dryRun) {
        Propagation policy = Propagation.askedBy(marked).orElse(Propagation.BACKGROUND);
        if (policy == Propagation.BACKGROUND
                || Finalizers.of(live).contains(policy.finalizer())
                || hasControllerManager()) {
            return marked;
        }
        if (policy == Propagation.ORPHAN && !dryRun) {
            orphanDependents(at, live.at("/metadata/uid").asText());
        }
        ObjectNode settled = marked.deepCopy();
        Finalizers.remove(settled, policy.finalizer());
        return settled;
    }

    /** The real kube-controller-manager shows that it runs by renewing its lease. */
    private boolean hasControllerManager() {
        return store.get(CONTROLLER_MANAGER_LEASE)
                .map(entry -> StoredObject.parse(entry).path("spec"))
                .filter(lease -> lease.hasNonNull("renewTime"))
                .filter(lease -> Timestamps.parse(lease.path("renewTime").asText())
                        .plusSeconds(lease.path("leaseDurationSeconds").longValue())
                        .isAfter(Instant.now()))
                .isPresent();
    }

    /** A collector that is turned on later would delete them if they kept their references. */
    private void orphanDependents(Address owner, String uid) {
        List<String> prefixes = owner.namespace().isEmpty()
                ? List.of(StoredObject.ROOT)
                : resources.stored().stream()
                        .filter(resource -> resource.kind().namespaced())
                        .map(resource -> resource.prefix(owner.namespace()))
                        .toList();
        for (String prefix : prefixes) {
            Pages.updateEach(
                    store,
                    prefix,
                    entry -> entry.key().equals(owner.key()) || !entry.value().contains(uid) || orphan(entry, uid));
        }
    }

    /** It takes no lock, since the owner's is held and owners can form a cycle. It is false if it lost a race. */
    private boolean orphan(Store.Entry entry, String uid) {
        ObjectNode dependent = StoredObject.parse(entry);
        return !dropOwner(dependent, uid)
                || store.compareAndSwap(entry.key(), entry.revision(), StoredObject.print(dependent))
                        .isPresent();
    }

    /** Whether the object had that owner. */
    public static boolean dropOwner(ObjectNode dependent, String uid) {
        ObjectNode metadata = Members.metadata(dependent);
        if (!(metadata.get("ownerReferences") instanceof ArrayNode owners)
                || !owners.findValuesAsText("uid").contains(uid)) {
            return false;
        }
        boolean wasLast = JsonNodes.removeIf(
                        owners, owner -> owner.path("uid").asText().equals(uid))
                .isEmpty();
        if (wasLast) {
            metadata.remove("ownerReferences");
        }
        disown(
                metadata,
                wasLast
                        ? List.of("f:metadata", "f:ownerReferences")
                        : List.of("f:metadata", "f:ownerReferences", "k:{\"uid\":\"" + uid + "\"}"));
        return true;
    }

    /** Takes a field out of managedFields, as the update that removed it would. */
    private static void disown(ObjectNode metadata, List<String> field) {
        if (metadata.get("managedFields") instanceof ArrayNode entries
                && JsonNodes.removeIf(entries, entry -> leavesEmpty(entry.path("fieldsV1"), field))
                        .isEmpty()) {
            metadata.remove("managedFields");
        }
    }

    /** Removes what is at a path, and each map that this empties. */
    private static boolean leavesEmpty(JsonNode fields, List<String> path) {
        if (!(fields instanceof ObjectNode map) || !map.has(path.get(0))) {
            return false;
        }
        if (path.size() == 1 || leavesEmpty(map.get(path.get(0)), path.subList(1, path.size()))) {
            map.remove(path.get(0));
        }
        return map.isEmpty();
    }
}
