package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import dev.fieldwise.handler.Target;

/**
 * A request to create, change or delete.
 *
 * @param target with no name if the URL has none
 * @param refusal the {@code Status} that it failed with, or a missing node
 * @param changes what it did to the store, which may be nothing
 */
public record ClientWrite(
        String manager, String method, Target target, String subresource, JsonNode refusal, List<Change> changes) {

    /** One object before and after. Where it did not exist, it is a missing node. */
    public record Change(JsonNode before, JsonNode after) {
        public Target target() {
            return Target.of(after.isMissingNode() ? before : after);
        }

        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return target().toString();
        }
    }

    /** Whether it was leader election's heartbeat. */
    public boolean renewsLease() {
        return changes.stream().anyMatch(change -> Leases.isRenewed(change.before, change.after));
    }

    /** Quotes no value, as the message of a refusal might. */
    @Override
    public String toString() {
        Target named = target.name().isEmpty() && changes.size() == 1 ? changes.get(0).target() : target;
        String outcome = !refusal.isMissingNode()
                ? ", which was refused with " + refusal.path("code")
                : changes.isEmpty() ? ", which changed nothing" : "";
        return method + " of " + named + (subresource.isEmpty() ? "" : " (" + subresource + ")") + " by \"" + manager
                + "\"" + outcome;
    }
}
