package dev.fieldwise.handler.internal.kubectl;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A request that kubectl would send.
 *
 * @param force whether it takes fields from other managers
 */
public record PlannedRequest(Method method, ObjectNode body, String manager, boolean force) {
    /** The verbs that kubectl uses. */
    public enum Method {
        CREATE,
        APPLY,
        MERGE_PATCH,
        STRATEGIC_PATCH
    }

    static PlannedRequest unforced(Method method, ObjectNode body, String manager) {
        return new PlannedRequest(method, body, manager, false);
    }
}
