package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;

/** Tells leader election's heartbeat from other writes. */
final class LeaseRenewals {
    private LeaseRenewals() {}

    static boolean isLease(Target target) {
        return target.apiVersion().equals("coordination.k8s.io/v1")
                && target.kind().equals("Lease");
    }

    static boolean isRenewed(JsonNode before, JsonNode after) {
        return isLease(Target.of(after)) && !after.at("/spec/renewTime").equals(before.at("/spec/renewTime"));
    }

    static boolean isOnlyRenewed(JsonNode before, JsonNode after) {
        return isRenewed(before, after) && withoutRenewal(before).equals(withoutRenewal(after));
    }

    private static JsonNode withoutRenewal(JsonNode lease) {
        JsonNode copy = lease.deepCopy();
        copy.withObjectProperty("spec").remove("renewTime");
        copy.withObjectProperty("metadata").remove("managedFields");
        return copy;
    }
}
