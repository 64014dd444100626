package dev.fieldwise.merge;

import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.GoStrings;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who a managedFields entry belongs to.
 *
 * @param apiVersion the version that the entry's paths are in, which is empty for a plain resource
 * @param subresource the endpoint that was written through, or the empty string for the main one
 */
public record Owner(String manager, Operation operation, String apiVersion, String subresource) {
    /** How an owner writes. */
    public enum Operation {
        /** Server-side apply. */
        APPLY,
        /** Any other write. */
        UPDATE;

        /** The name in managedFields. */
        @Override
        public String toString() {
            return this == APPLY ? "Apply" : "Update";
        }
    }

    /** The owner as Kubernetes names it in a conflict, such as {@code "hpa" with subresource "scale" using apps/v1}. */
    @Override
    public String toString() {
        return GoStrings.quote(manager)
                + (subresource.isEmpty() ? "" : " with subresource " + GoStrings.quote(subresource))
                + (operation == Operation.UPDATE && !apiVersion.isEmpty() ? " using " + apiVersion : "");
    }

    // The generated equals and hashCode build classes on first use, which a short command feels.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Owner owner
                && Objects.equals(manager, owner.manager)
                && operation == owner.operation
                && Objects.equals(apiVersion, owner.apiVersion)
                && Objects.equals(subresource, owner.subresource);
    }

    @Override
    public int hashCode() {
        return Objects.hash(manager, operation, apiVersion, subresource);
    }

    /** An applier has one entry, whatever version it last used. An updater has one for each version. */
    Owner identity() {
        return operation == Operation.APPLY ? new Owner(manager, operation, "", subresource) : this;
    }

    /** Kubernetes orders owners by the JSON text of their identity, so {@code "m n"} comes before {@code "m"}. */
    static int compareIdentities(Owner left, Owner right) {
        return JsonValues.TEXT_ORDER.compare(left.identityJson(), right.identityJson());
    }

    private String identityJson() {
        StringBuilder json = new StringBuilder();
        appendPart(json, "manager", manager);
        appendPart(json, "operation", operation.toString());
        appendPart(json, "apiVersion", identity().apiVersion);
        appendPart(json, "subresource", subresource);
        return json.append('}').toString();
    }

    private static void appendPart(StringBuilder json, String name, String value) {
        if (!value.isEmpty()) {
            json.append(json.isEmpty() ? '{' : ',').append('"').append(name).append("\":");
            CompactJson.KUBERNETES.append(json, value);
        }
    }
}
