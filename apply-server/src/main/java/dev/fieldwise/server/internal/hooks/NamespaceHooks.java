package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException.Cause;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.DeleteOptions;
import dev.fieldwise.server.internal.registry.DeletionMarks;
import dev.fieldwise.server.internal.registry.Finalizers;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.registry.StorageHooks;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** A namespace is emptied before it goes, and has finalizers in its spec too. */
record NamespaceHooks(Resources resources) implements StorageHooks {
    private static final Set<String> PERMANENT = Set.of("default", "kube-system", "kube-public");
    private static final String FINALIZER = "kubernetes";

    @Override
    public boolean allowsDeleteCollection() {
        return false;
    }

    @Override
    public List<String> beforeDelete(Address at, DeleteOptions options) {
        if (PERMANENT.contains(at.name())) {
            throw at.failure(403, "is forbidden: this namespace may not be deleted");
        }
        return List.of();
    }

    @Override
    public boolean isDeletedInSteps() {
        return true;
    }

    @Override
    public void mark(Address at, ObjectNode namespace, DeleteOptions options, Instant now) {
        if (!StoredObject.isBeingDeleted(namespace)) {
            Members.metadata(namespace).put(DeletionMarks.TIMESTAMP, Timestamps.print(now));
            namespace.withObjectProperty("status").put("phase", "Terminating");
            DeletionMarks.recordPolicy(at, namespace, options);
        }
    }

    @Override
    public boolean hasFinalizers(JsonNode namespace) {
        return !Finalizers.of(namespace).isEmpty()
                || !namespace.at("/spec/finalizers").isEmpty();
    }

    @Override
    public List<Address> contentsOf(Address at) {
        return resources.stored().stream()
                .filter(resource -> resource.kind().namespaced())
                .map(resource -> resource.at(at.name(), ""))
                .toList();
    }

    /** A client can force a namespace to go, by taking its finalizer off. */
    @Override
    public boolean waitsForContents(JsonNode namespace) {
        return Members.texts(namespace.at("/spec/finalizers")).contains(FINALIZER);
    }

    @Override
    public ObjectNode released(ObjectNode namespace) {
        ObjectNode released = namespace.deepCopy();
        Finalizers.removeFrom(released.withObjectProperty("spec"), FINALIZER);
        return released;
    }

    @Override
    public ApiException explainTermination(ApiException refusal, String why) {
        return refusal.causedBy(List.of(new Cause("NamespaceTerminating", "metadata.namespace", why)));
    }
}
