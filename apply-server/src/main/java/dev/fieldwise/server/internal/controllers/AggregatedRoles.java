package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.server.internal.rbac.PolicyRule;
import dev.fieldwise.server.internal.rbac.Roles;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Gives each aggregated ClusterRole the rules of its parts. */
final class AggregatedRoles implements Controller {
    private final LocalClient client;
    private final Set<String> keys = new HashSet<>();

    AggregatedRoles(LocalClient client) {
        this.client = client;
    }

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        removed(object, enqueue);
        if (object.isOf(Roles.API_VERSION, "ClusterRole") && object.object().has("aggregationRule")) {
            keys.add(object.key());
            enqueue.accept(object.key());
        }
    }

    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        if (object.isOf(Roles.API_VERSION, "ClusterRole")) {
            keys.remove(object.key());
            keys.forEach(enqueue);
        }
    }

    @Override
    public void reconcile(StoredObject role) {
        List<JsonNode> rules = new Roles(client.resources().view())
                .rulesOf(role.object()).stream().map(PolicyRule::json).toList();
        if (!rules.equals(JsonNodes.values(role.object().path("rules")).toList())) {
            ObjectNode patch = JsonNodeFactory.instance.objectNode();
            patch.putArray("rules").addAll(rules);
            client.patch(role, Subresource.NONE, patch);
        }
    }
}
