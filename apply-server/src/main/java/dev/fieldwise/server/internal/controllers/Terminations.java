package dev.fieldwise.server.internal.controllers;

import java.util.function.Consumer;
import dev.fieldwise.server.internal.api.LocalClient;
import dev.fieldwise.server.internal.api.Stored;

/** Empties a namespace or a CRD that is being deleted. The request does that too, but its server may be killed while others go on. */
final class Terminations implements Controller {
    private final LocalClient client;

    Terminations(LocalClient client) {
        this.client = client;
    }

    @Override
    public void changed(Stored object, Consumer<String> enqueue) {
        if (object.isBeingDeleted() && (object.isOf("v1", "Namespace") || object.isOf("apiextensions.k8s.io/v1", "CustomResourceDefinition"))) {
            enqueue.accept(object.key());
        }
    }

    @Override
    public void reconcile(Stored container) {
        client.carryOnDeleting(container);
    }
}
