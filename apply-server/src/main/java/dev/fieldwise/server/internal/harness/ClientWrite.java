package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** What is the same for an object in every version: it has the group in place of the apiVersion. */
    public static Target identity(Target target) {
        return new Target(Kind.groupOf(target.apiVersion()), target.kind(), target.namespace(), target.name());
    }

    /** The identities of the objects that it named or changed. */
    public Set<Target> objects() {
        return Stream.concat(Stream.of(target), changes.stream().map(Change::target))
                .filter(object -> !object.name().isEmpty())
                .map(ClientWrite::identity)
                .collect(Collectors.toSet());
    }

    /** Whether it was leader election's heartbeat. */
    public boolean renewsLease() {
        return changes.stream().anyMatch(change -> Leases.isRenewed(change.before, change.after));
    }

    /** Quotes no value, as the message of a refusal might. */
    @Override
    public String toString() {
        Target named =
                target.name().isEmpty() && changes.size() == 1 ? changes.get(0).target() : target;
        String outcome = !refusal.isMissingNode()
                ? ", which was refused with " + refusal.path("code")
                : changes.isEmpty() ? ", which changed nothing" : "";
        return method + " of " + named + (subresource.isEmpty() ? "" : " (" + subresource + ")") + " by \"" + manager
                + "\"" + outcome;
    }
}
