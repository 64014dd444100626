package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.function.Consumer;

/** Keeps a service account named {@code default} in each namespace. */
record DefaultServiceAccounts(LocalClient client) implements Controller {

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        if (object.isOf("v1", "Namespace")) {
            enqueue.accept(object.key());
        }
    }

    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        if (object.isOf("v1", "ServiceAccount")) {
            enqueue.accept(
                    client.resources().namespace(object.target().namespace()).key());
        }
    }

    @Override
    public void reconcile(StoredObject namespace) {
        if (!namespace.isBeingDeleted()) {
            Address account =
                    client.at("v1", "serviceaccounts", namespace.target().name(), "default");
            client.createIfAbsent(account, JsonNodeFactory.instance.objectNode());
        }
    }
}
