package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object, or with an empty name a collection.
 *
 * @param namespace empty for a cluster-scoped kind, and for a collection across all namespaces
 */
public record Address(Resource resource, String namespace, String name, Subresource subresource) {
    /** That of an object of this collection. */
    public Address of(JsonNode object) {
        return resource.at(Target.of(object));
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

    /** The object as a client gets it, if it is there. */
    public Optional<ObjectNode> find(Store store) {
        return store.get(key()).map(entry -> resource.present(resource.read(entry), subresource));
    }

    /** Stores the object, or for null removes it. It gives the new revision, unless it lost a race. */
    Optional<Long> swap(Store store, long revision, @Nullable ObjectNode next) {
        String value = next == null ? null : StoredObject.print(hooks().beforeStore(next));
        return store.compareAndSwap(key(), revision, value).stream().boxed().findAny();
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

    /** Whether admission refused. A policy chooses its own status, and its cause has no reason. */
    static boolean isDenial(RefusedException refusal) {
        return refusal.code() == 403 || isByPolicy(refusal);
    }

    ApiException denied(RefusedException refusal) {
        ApiException denial = failure(refusal.code(), "is forbidden: " + refusal.getMessage());
        return isByPolicy(refusal) ? denial.causedBy(refusal.causes()) : denial;
    }

    private static boolean isByPolicy(RefusedException refusal) {
        return refusal.causes().stream().anyMatch(cause -> cause.reason().isEmpty());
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
