package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.admission.internal.quota.QuotaUsage;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Puts each quota in force: its status gets its limits, and what the namespace uses of them. */
final class QuotaStatuses implements Controller {
    private final LocalClient client;
    private final Map<String, Set<String>> keysByNamespace = new HashMap<>();

    QuotaStatuses(LocalClient client) {
        this.client = client;
    }

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        if (object.isOf("v1", "ResourceQuota")) {
            keysByNamespace
                    .computeIfAbsent(object.target().namespace(), unused -> new HashSet<>())
                    .add(object.key());
        }
        keysByNamespace.getOrDefault(object.target().namespace(), Set.of()).forEach(enqueue);
    }

    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        keysByNamespace.computeIfPresent(object.target().namespace(), (namespace, keys) -> {
            keys.remove(object.key());
            keys.forEach(enqueue);
            return keys.isEmpty() ? null : keys;
        });
    }

    @Override
    public void reconcile(StoredObject quota) {
        JsonNode hard = quota.object().at("/spec/hard");
        Map<String, Quantity> use = new HashMap<>();
        for (Resource stored : client.resources().stored()) {
            String resource = QuotaUsage.resourceOf(stored.kind());
            List<String> names = JsonValues.sortedNames(hard).stream()
                    .filter(name -> QuotaUsage.counts(resource, name))
                    .toList();
            if (stored.kind().namespaced() && !names.isEmpty()) {
                names.forEach(name -> use.put(name, Quantity.of(0)));
                Pages.forEach(
                        client.store(),
                        stored.prefix(quota.target().namespace()),
                        entry -> new QuotaUsage(resource, StoredObject.parse(entry))
                                .in(quota.object())
                                .forEach(
                                        (name, amount) -> use.computeIfPresent(name, (same, sum) -> sum.plus(amount))));
            }
        }
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        for (String field : List.of("hard", "used")) {
            ObjectNode amounts = patch.withObject("/status/" + field);
            quota.object().path("status").path(field).fieldNames().forEachRemaining(amounts::putNull);
        }
        JsonNodes.forEachEntry(hard, patch.withObject("/status/hard")::set);
        use.forEach((name, sum) -> patch.withObject("/status/used").put(name, sum.toString()));
        client.patch(quota, Subresource.STATUS, patch);
    }
}
