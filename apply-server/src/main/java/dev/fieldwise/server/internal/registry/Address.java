package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;

/**
 * An object, or with an empty name a collection.
 *
 * @param namespace empty for a cluster-scoped kind, and for a collection across all namespaces
 */
public record Address(Resource resource, String namespace, String name, Subresource subresource) {
    /** That of an object of this collection. */
    public Address of(JsonNode object) {
        Target target = Target.of(object);
        return resource.at(target.namespace(), target.name());
    }

    public Address through(Subresource other) {
        return new Address(resource, namespace, name, other);
    }

    /** Whether it is the collection of a namespaced kind in all namespaces. */
    public boolean isAcrossNamespaces() {
        return resource.kind().namespaced() && namespace.isEmpty();
    }

    public String key() {
        return resource.prefix(namespace) + name;
    }

    /** What the keys of all that a selector can pick from this collection begin with. */
    public String prefixFor(Selector selector) {

        return name.isEmpty() && !isAcrossNamespaces() ? key() + selector.onlyName() : key();
    }

    public Target target() {
        return new Target(resource.apiVersion(), resource.kind().name(), namespace, name);
    }

    public StorageHooks hooks() {
        return resource.hooks();
    }

    /** A failure whose message goes on from the name of this object. */
    public ApiException failure(int code, String predicate) {
        return new ApiException(code, resource.qualifiedPlural() + " \"" + name + "\" " + predicate)
                .about(resource.kind().group(), resource.kind().plural(), name);
    }

    ApiException notFound() {
        return failure(404, "not found");
    }

    /** The preconditions are a uid and a resource version, each optional. */
    public void requireMatch(JsonNode preconditions, JsonNode object) {
        for (String field : List.of("uid", "resourceVersion")) {
            String expected = Members.text(preconditions, field);
            if (!expected.isEmpty() && !expected.equals(Members.text(object.path("metadata"), field))) {
                throw failure(409, "does not have the " + field + " that the request names");
            }
        }
    }

    public ApiException invalid(List<RefusedException.Cause> causes) {
        return ApiException.invalid(resource.kind().group(), resource.kind().name(), name, causes);
    }
}
