package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;

/** Tells leader election's heartbeat from other writes. */
final class Leases {
    private Leases() {}

    static boolean isRenewed(JsonNode before, JsonNode after) {
        return after.path("apiVersion").asText().equals("coordination.k8s.io/v1")
                && after.path("kind").asText().equals("Lease")
                && !after.at("/spec/renewTime").equals(before.at("/spec/renewTime"));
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
