package dev.fieldwise.manifests;

import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What makes two targets the same object, whatever their versions.
 *
 * @param group empty for the core group
 * @param namespace empty for a cluster-scoped object
 */
public record ObjectId(String group, String kind, String namespace, String name) {
    /** The identity of a target. */
    public static ObjectId of(Target target) {
        return new ObjectId(Kind.groupOf(target.apiVersion()), target.kind(), target.namespace(), target.name());
    }

    /** A target for reports, whose {@code apiVersion} is empty. */
    public Target withoutVersion() {
        return new Target("", kind, namespace, name);
    }

    // The generated equals and hashCode build classes on first use, which a short command feels.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectId id
                && name.equals(id.name)
                && kind.equals(id.kind)
                && namespace.equals(id.namespace)
                && group.equals(id.group);
    }

    @Override
    public int hashCode() {
        return Objects.hash(group, kind, namespace, name);
    }

    @Override
    public String toString() {
        return withoutVersion().toString();
    }
}
