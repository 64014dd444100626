package dev.fieldwise.server.internal.http;

import dev.fieldwise.handler.Subresource;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.server.internal.api.Address;
import dev.fieldwise.server.internal.api.ApiException;
import dev.fieldwise.server.internal.api.Resource;
import dev.fieldwise.server.internal.api.Resources;
import java.util.List;
import java.util.Set;

/**
 * What the path of a request for objects names.
 *
 * @param isWatch whether the path itself asks for a watch, as those of old clients do
 */
record ObjectPath(Address at, boolean isWatch) {
    static final Set<String> OF_A_NAMESPACE = Set.of("status", "finalize");

    /** The path is {@code [watch/][namespaces/NAME/]PLURAL[/NAME[/SUBRESOURCE]]}. */
    static ObjectPath of(Resources resources, String apiVersion, List<String> whole) {
        boolean isWatch = whole.size() > 1 && whole.get(0).equals("watch");
        List<String> path = isWatch ? whole.subList(1, whole.size()) : whole;
        boolean inNamespace = path.size() > 2
                && path.get(0).equals("namespaces")
                && !(apiVersion.equals("v1") && OF_A_NAMESPACE.contains(path.get(2)));
        List<String> rest = inNamespace ? path.subList(2, path.size()) : path;
        Resource resource = resources.find(apiVersion, rest.get(0)).orElseThrow(ApiException::noSuchPath);
        boolean fitsScope =
                resource.kind().namespaced() ? inNamespace || (rest.size() == 1 && resource.isStored()) : !inNamespace;
        int longest = !resource.isStored() ? 1 : isWatch ? 2 : 3;
        if (!fitsScope || rest.size() > longest || (isWatch && !resource.isStored())) {
            throw ApiException.noSuchPath();
        }
        String name = rest.size() > 1 ? rest.get(1) : "";
        if (!name.isEmpty() && !Names.PATH_SEGMENT.allows(name)) {
            throw new ApiException(400, "no object can have the name in the path");
        }
        String last = rest.size() > 2 ? rest.get(2) : "";
        Subresource subresource = Subresource.named(last).filter(resource::has).orElseThrow(ApiException::noSuchPath);
        return new ObjectPath(new Address(resource, inNamespace ? path.get(1) : "", name, subresource), isWatch);
    }
}
