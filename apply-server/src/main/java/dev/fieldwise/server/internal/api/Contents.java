package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.store.Store;
import java.util.List;

/** The objects in a namespace, or of a CRD. A finalizer holds either for as long as it has any. */
final class Contents {
    static final String CRD_FINALIZER = "customresourcecleanup.apiextensions.k8s.io";
    private static final String NAMESPACE_FINALIZER = "kubernetes";

    private final Store store;
    private final Resources resources;

    Contents(Store store, Resources resources) {
        this.store = store;
        this.resources = resources;
    }

    static boolean canBeIn(Address at) {
        return at.isOf("Namespace") || at.isOf("CustomResourceDefinition");
    }

    /** The collections in it. An object of any other kind has none. */
    List<Address> of(Address at) {
        if (!canBeIn(at)) {
            return List.of();
        }
        boolean isNamespace = at.isOf("Namespace");
        return resources.stored().stream()
                .filter(resource -> isNamespace
                        ? resource.kind().namespaced()
                        : resource.crd().equals(at.name()))
                .map(resource -> new Address(resource, isNamespace ? at.name() : "", "", Subresource.NONE))
                .toList();
    }

    /** Whether it must wait for objects in it. A client can force a namespace to go, by taking its finalizer off. */
    boolean hold(Address at, JsonNode object) {
        boolean isForced = at.isOf("Namespace")
                && !Members.texts(object.at("/spec/finalizers")).contains(NAMESPACE_FINALIZER);
        return !isForced
                && of(at).stream()
                        .anyMatch(collection -> !store.list(collection.key(), "", 1, Store.NONE)
                                .entries()
                                .isEmpty());
    }

    /** The object as it is once its contents no longer hold it. */
    static ObjectNode released(Address at, ObjectNode object) {
        ObjectNode released = canBeIn(at) ? object.deepCopy() : object;
        if (at.isOf("Namespace")) {
            Finalizers.removeFrom(released.withObjectProperty("spec"), NAMESPACE_FINALIZER);
        } else if (at.isOf("CustomResourceDefinition")) {
            Finalizers.remove(released, CRD_FINALIZER);
        }
        return released;
    }
}
