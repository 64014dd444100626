package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request to create, change or delete.
 *
 * @param target with no name if the URL has none
 * @param refusal null if it went through
 * @param changes what it did to the store, which may be nothing
 */
public record ClientWrite(
        String manager,
        String method,
        Target target,
        String subresource,
        @Nullable ApiException refusal,
        List<Change> changes) {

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

    public boolean succeeded() {
        return refusal == null;
    }

    /** Those for which an apply was refused. */
    public List<Conflict> conflicts() {
        return refusal == null ? List.of() : refusal.conflicts();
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
        return changes.stream().anyMatch(change -> LeaseRenewals.isRenewed(change.before, change.after));
    }

    /** Quotes no value, as the message of a refusal might. */
    @Override
    public String toString() {
        Target named =
                target.name().isEmpty() && changes.size() == 1 ? changes.get(0).target() : target;
        String outcome = refusal != null
                ? ", which was refused with " + refusal.code()
                : changes.isEmpty() ? ", which changed nothing" : "";
        return method + " of " + named + (subresource.isEmpty() ? "" : " (" + subresource + ")") + " by \"" + manager
                + "\"" + outcome;
    }
}
