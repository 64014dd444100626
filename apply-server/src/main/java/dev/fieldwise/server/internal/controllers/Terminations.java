package dev.fieldwise.server.internal.controllers;

import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.function.Consumer;

/** Empties a namespace or a CRD that is being deleted. The request does that too, but its server may be killed while others go on. */
record Terminations(LocalClient client) implements Controller {

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        if (object.isBeingDeleted()
                && (object.isOf("v1", "Namespace")
                        || object.isOf("apiextensions.k8s.io/v1", "CustomResourceDefinition"))) {
            enqueue.accept(object.key());
        }
    }

    @Override
    public void reconcile(StoredObject container) {
        client.carryOnDeleting(container);
    }
}
