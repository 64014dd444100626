package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.admission.internal.quota.QuotaCharge;
import dev.fieldwise.admission.internal.quota.QuotaUsage;
import dev.fieldwise.handler.Target;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;

/** Adds a write to the use of its namespace's quotas before it is stored, so that two writes cannot take the same room. */
final class QuotaCharges {
    private QuotaCharges() {}

    static void charge(Writes writes, StorageHooks.PendingWrite write) {
        Address at = write.at();
        List<JsonNode> quotas = at.resource().kind().namespaced()
                ? writes.resources()
                        .view()
                        .list("v1", "ResourceQuota", at.namespace())
                        .known()
                        .orElse(List.of())
                : List.of();
        for (JsonNode quota : quotas) {
            QuotaCharge charge = new QuotaCharge(
                    QuotaUsage.resourceOf(at.resource().kind()),
                    at.subresource().wireName(),
                    write.object(),
                    write.old() == null ? MissingNode.getInstance() : write.old());
            if (charge.isDue() && !charge.growthIn(quota).isEmpty()) {
                try {
                    writes.edit(
                            writes.resources().builtIn("v1", "resourcequotas").at(Target.of(quota)),
                            false,
                            latest -> add(charge, latest, at));
                } catch (ApiException e) {
                    if (!e.hasReason("NotFound")) {
                        throw e;
                    }
                }
            }
        }
    }

    private static void add(QuotaCharge charge, ObjectNode quota, Address charged) {
        charge.faultsIn(quota).stream().findFirst().ifPresent(fault -> {
            throw charged.failure(403, "is forbidden: " + fault.message());
        });
        ObjectNode used = quota.withObject("/status/used");
        charge.growthIn(quota)
                .forEach((name, more) -> used.put(
                        name,
                        Quantity.parse(used.path(name).asText()).plus(more).toString()));
    }
}
