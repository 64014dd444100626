package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
            ObjectNode account = JsonNodeFactory.instance
                    .objectNode()
                    .put("apiVersion", "v1")
                    .put("kind", "ServiceAccount");
            account.putObject("metadata")
                    .put("name", "default")
                    .put("namespace", namespace.target().name());
            client.createIfAbsent(account);
        }
    }
}
