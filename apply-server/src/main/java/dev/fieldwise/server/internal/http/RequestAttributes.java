package dev.fieldwise.server.internal.http;

import dev.fieldwise.server.internal.auth.Attributes;
import java.util.List;
import java.util.Locale;

/** Reads what a request wants from its method and URL alone, so that a refusal does not tell which resources there are. */
final class RequestAttributes {
    private RequestAttributes() {}

    static Attributes of(Call call) {
        List<String> whole = call.path();
        int start = whole.indexOf("api") == 0 ? 2 : whole.indexOf("apis") == 0 ? 3 : whole.size();
        if (whole.size() <= start) {
            return new Attributes.NonResource(call.method().toLowerCase(Locale.ROOT), "/" + String.join("/", whole));
        }
        boolean isWatchPath = whole.size() > start + 1 && whole.get(start).equals("watch");
        List<String> path = whole.subList(isWatchPath ? start + 1 : start, whole.size());
        String namespace = path.get(0).equals("namespaces") ? part(path, 1) : "";
        int resource =
                namespace.isEmpty() || path.size() == 2 || ObjectPath.OF_A_NAMESPACE.contains(path.get(2)) ? 0 : 2;
        String name = part(path, resource + 1);
        return new Attributes.Resource(
                isWatchPath ? "watch" : verbOf(call, name.isEmpty()),
                start == 3 ? whole.get(1) : "",
                path.get(resource),
                part(path, resource + 2),
                namespace,
                name);
    }

    private static String verbOf(Call call, boolean isCollection) {
        return switch (call.method()) {
            case "GET", "HEAD" -> !isCollection ? "get" : call.flag("watch") ? "watch" : "list";
            case "POST" -> "create";
            case "PUT" -> "update";
            case "PATCH" -> "patch";
            case "DELETE" -> isCollection ? "deletecollection" : "delete";
            default -> "";
        };
    }

    private static String part(List<String> path, int index) {
        return index < path.size() ? path.get(index) : "";
    }
}
