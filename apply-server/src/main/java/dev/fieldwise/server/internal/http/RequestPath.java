package dev.fieldwise.server.internal.http;

import dev.fieldwise.handler.Subresource;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.access.Attributes;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.status.ApiException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The path of a request for objects: {@code GROUP_VERSION/[watch/][namespaces/NAME/]PLURAL[/NAME[/SUBRESOURCE]]}.
 *
 * @param isWatch whether the path itself asks for a watch, as those of old clients do
 * @param rest the segments from the plural on
 */
record RequestPath(String apiVersion, boolean isWatch, String namespace, List<String> rest) {
    private static final Set<String> OF_A_NAMESPACE = Set.of("status", "finalize");

    /** It is empty for a path that is about the server itself. */
    static Optional<RequestPath> of(List<String> whole) {
        int start = whole.indexOf("api") == 0 ? 2 : whole.indexOf("apis") == 0 ? 3 : whole.size();
        if (whole.size() <= start) {
            return Optional.empty();
        }
        String apiVersion = String.join("/", whole.subList(1, start));
        boolean isWatch = whole.size() > start + 1 && whole.get(start).equals("watch");
        List<String> path = whole.subList(isWatch ? start + 1 : start, whole.size());
        boolean inNamespace = path.size() > 2
                && path.get(0).equals("namespaces")
                && !(apiVersion.equals("v1") && OF_A_NAMESPACE.contains(path.get(2)));
        return Optional.of(new RequestPath(
                apiVersion, isWatch, inNamespace ? path.get(1) : "", path.subList(inNamespace ? 2 : 0, path.size())));
    }

    /** It goes by the method and the URL alone, so that a refusal does not tell which resources there are. */
    Attributes attributes(ApiRequest call) {
        // To an authorizer, a namespace lies in itself.
        String scope = namespace.isEmpty() && part(0).equals("namespaces") ? part(1) : namespace;
        String verb = verb(call);
        String name =
                part(1).isEmpty() && (verb.equals("list") || verb.equals("watch")) ? call.selectedName() : part(1);
        return new Attributes.Resource(verb, Kind.groupOf(apiVersion), part(0), part(2), scope, name);
    }

    String verb(ApiRequest call) {
        boolean isCollection = rest.size() == 1;
        return isWatch
                ? "watch"
                : switch (call.method()) {
                    case "GET", "HEAD" -> !isCollection ? "get" : call.flag("watch") ? "watch" : "list";
                    case "POST" -> "create";
                    case "PUT" -> "update";
                    case "PATCH" -> "patch";
                    case "DELETE" -> isCollection ? "deletecollection" : "delete";
                    default -> "";
                };
    }

    Address addressIn(Resources resources) {
        Resource resource = resources
                .find(apiVersion, part(0))
                .filter(resources::isPublished)
                .orElseThrow(ApiException::noSuchPath);
        boolean fitsScope = resource.kind().namespaced()
                ? !namespace.isEmpty() || (rest.size() == 1 && resource.isStored())
                : namespace.isEmpty();
        int longest = !resource.isStored() ? 1 : isWatch ? 2 : 3;
        if (!fitsScope || rest.size() > longest || (isWatch && !resource.isStored())) {
            throw ApiException.noSuchPath();
        }
        if (rest.size() > 1 && !Names.PATH_SEGMENT.allows(part(1))) {
            throw new ApiException(400, "no object can have the name in the path");
        }
        Subresource subresource =
                Subresource.named(part(2)).filter(resource::has).orElseThrow(ApiException::noSuchPath);
        return new Address(resource, namespace, part(1), subresource);
    }

    private String part(int index) {
        return index < rest.size() ? rest.get(index) : "";
    }
}
