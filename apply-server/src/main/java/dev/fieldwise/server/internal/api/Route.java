package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.internal.rules.SpecialSubresource;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A resource, or one of its subresources, as discovery and OpenAPI list it.
 *
 * @param subresource the empty string for the resource itself
 * @param apiVersion with {@code kind}, what its requests and answers hold
 */
record Route(Resource resource, String subresource, String apiVersion, String kind, List<String> verbs) {
    private static final List<String> VERBS =
            List.of("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch");
    private static final List<String> SUBRESOURCE_VERBS = List.of("get", "patch", "update");

    static Route to(Resource resource) {
        boolean isNamespace = resource.qualifiedPlural().equals("namespaces");
        return own(
                resource,
                "",
                resource.isStored()
                        ? VERBS.stream()
                                .filter(verb -> !(isNamespace && verb.equals("deletecollection")))
                                .toList()
                        : List.of("create"));
    }

    static List<Route> below(Resource resource) {
        List<Route> routes = new ArrayList<>();
        if (resource.has(Subresource.SCALE)) {
            routes.add(new Route(resource, "scale", "autoscaling/v1", "Scale", SUBRESOURCE_VERBS));
        }
        if (resource.has(Subresource.STATUS)) {
            routes.add(own(resource, "status", SUBRESOURCE_VERBS));
        }
        for (SpecialSubresource special : resource.specialSubresources()) {
            routes.add(
                    special.kind().isEmpty()
                            ? own(resource, special.wireName(), special.verbs())
                            : new Route(
                                    resource,
                                    special.wireName(),
                                    special.apiVersion(),
                                    special.kind(),
                                    special.verbs()));
        }
        routes.sort(Comparator.comparing(Route::subresource));
        return routes;
    }

    /** Such as {@code apis/apps/v1}. */
    static String pathOf(Resource resource) {
        return (resource.kind().group().isEmpty() ? "api/" : "apis/") + resource.apiVersion();
    }

    String group() {
        return Kind.groupOf(apiVersion);
    }

    String version() {
        return apiVersion.substring(apiVersion.indexOf('/') + 1);
    }

    ObjectNode groupVersionKind() {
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
