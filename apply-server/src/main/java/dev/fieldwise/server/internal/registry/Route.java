package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.schema.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A resource, or one of its subresources, as discovery and OpenAPI list it.
 *
 * @param subresource the empty string for the resource itself
 * @param apiVersion with {@code kind}, what its requests and answers hold
 */
public record Route(Resource resource, String subresource, String apiVersion, String kind, List<String> verbs) {
    private static final List<String> VERBS =
            List.of("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch");
    private static final List<String> SUBRESOURCE_VERBS = List.of("get", "patch", "update");

    public static Route to(Resource resource) {

        return own(
                resource,
                "",
                resource.isStored()
                        ? VERBS.stream()
                                .filter(verb ->
                                        resource.hooks().allowsDeleteCollection() || !verb.equals("deletecollection"))
                                .toList()
                        : List.of("create"));
    }

    public static List<Route> below(Resource resource) {
        return Stream.of(Subresource.values())
                .filter(each -> each != Subresource.NONE && resource.has(each))
                .map(each -> to(resource, each))
                .sorted(Comparator.comparing(Route::subresource))
                .toList();
    }

    public static Route to(Resource resource, Subresource subresource) {
        String name = subresource.wireName();
        List<String> create = List.of("create");
        return switch (subresource) {
            case NONE -> to(resource);
            case SCALE -> new Route(resource, name, "autoscaling/v1", "Scale", SUBRESOURCE_VERBS);
            case BINDING -> new Route(resource, name, "v1", "Binding", create);
            case EVICTION -> new Route(resource, name, "policy/v1", "Eviction", create);
            case TOKEN -> new Route(resource, name, "authentication.k8s.io/v1", "TokenRequest", create);
            case FINALIZE -> own(resource, name, List.of("update"));
            default -> own(resource, name, SUBRESOURCE_VERBS);
        };
    }

    /** Such as {@code apis/apps/v1}. */
    public static String pathOf(Resource resource) {
        return (resource.kind().group().isEmpty() ? "api/" : "apis/") + resource.apiVersion();
    }

    public String group() {
        return Kind.groupOf(apiVersion);
    }

    public String version() {
        return apiVersion.substring(apiVersion.indexOf('/') + 1);
    }

    public ObjectNode groupVersionKind() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("group", group())
                .put("version", version())
                .put("kind", kind);
    }

    private static Route own(Resource resource, String subresource, List<String> verbs) {
        return new Route(
                resource, subresource, resource.apiVersion(), resource.kind().name(), verbs);
    }
}
