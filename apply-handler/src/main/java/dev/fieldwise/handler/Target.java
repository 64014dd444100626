package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Members;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The object that a request's URL names.
 *
 * @param namespace the empty string for {@code default}; a cluster-scoped kind ignores it
 */
public record Target(String apiVersion, String kind, String namespace, String name) {
    /** The target that an object names itself. Whatever it leaves out is the empty string. */
    public static Target of(JsonNode object) {
        JsonNode metadata = object.path("metadata");
        return new Target(
                Members.text(object, "apiVersion"),
                Members.text(object, "kind"),
                Members.text(metadata, "namespace"),
                Members.text(metadata, "name"));
    }

    /** This target in another namespace. */
    public Target inNamespace(String other) {
        return new Target(apiVersion, kind, other, name);
    }

    /** Such as {@code Deployment prod/web}. */
    @Override
    public String toString() {
        return kind + " " + (namespace.isEmpty() ? "" : namespace + "/") + name;
    }

    // Those that a record gets are generated on first use, which a short command feels.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Target target
                && name.equals(target.name)
                && namespace.equals(target.namespace)
                && kind.equals(target.kind)
                && apiVersion.equals(target.apiVersion);
    }

    @Override
    public int hashCode() {
        return Objects.hash(apiVersion, kind, namespace, name);
    }
}
