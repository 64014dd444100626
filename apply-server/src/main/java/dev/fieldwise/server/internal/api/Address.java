package dev.fieldwise.server.internal.api;

import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import java.util.List;

/**
 * An object, or with an empty name a collection.
 *
 * @param namespace empty for a cluster-scoped kind, and for a collection across all namespaces
 */
public record Address(Resource resource, String namespace, String name, Subresource subresource) {
    Address named(String otherNamespace, String otherName) {
        return new Address(resource, otherNamespace, otherName, subresource);
    }

    String key() {
        return resource.prefix(namespace) + name;
    }

    Target target() {
        return new Target(resource.apiVersion(), resource.kind().name(), namespace, name);
    }

    public boolean isOf(String builtInKind) {
        return resource.kind().builtIn() && resource.kind().name().equals(builtInKind);
    }

    /** A failure whose message goes on from the name of this object. */
    ApiException failure(int code, String predicate) {
        return new ApiException(code, resource.qualifiedPlural() + " \"" + name + "\" " + predicate)
                .about(resource.kind().group(), resource.kind().plural(), name);
    }

    ApiException notFound() {
        return failure(404, "not found");
    }

    ApiException invalid(List<RefusedException.Cause> causes) {
        return ApiException.invalid(resource.kind().group(), resource.kind().name(), name, causes);
    }
}
