package dev.fieldwise.server.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Resources;
import dev.fieldwise.server.internal.registry.Route;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The documents that tell a client what is served. */
public record DiscoveryDocuments(Resources resources) {
    private static final List<String> OTHER_PATHS =
            List.of("api", "apis", "healthz", "livez", "openapi/v2", "openapi/v3", "readyz", "version");

    /** The document at a path such as {@code apis/apps}, if there is one. The authority is what the client calls the server. */
    public Optional<JsonNode> at(String path, String authority) {
        if (path.equals("version")) {
            return Optional.of(version());
        }
        if (path.equals("api")) {
            ObjectNode versions = TypeMeta.object("v1", "APIVersions").without("apiVersion");
            ArrayNode names = versions.putArray("versions");
            if (resources.isPublished(resources.builtIn("v1", "namespaces"))) {
                names.add("v1");
            }
            versions.putArray("serverAddressByClientCIDRs")
                    .addObject()
                    .put("clientCIDR", "0.0.0.0/0")
                    .put("serverAddress", authority);
            return Optional.of(versions);
        }
        List<ApiGroup> all = ApiGroup.of(resources.published());
        List<ApiGroup> named = all.stream().filter(group -> !group.isCore()).toList();
        if (path.isEmpty()) {
            ObjectNode root = JsonNodeFactory.instance.objectNode();
            Stream.of(
                            OTHER_PATHS.stream(),
                            named.stream().map(group -> "apis/" + group.name()),
                            ApiGroup.byPath(all).keySet().stream())
                    .flatMap(paths -> paths)
                    .sorted()
                    .forEach(each -> root.withArrayProperty("paths").add("/" + each));
            return Optional.of(root);
        }
        if (path.equals("apis")) {
            ObjectNode list = TypeMeta.object("v1", "APIGroupList");
            list.putArray("groups")
                    .addAll(named.stream().map(DiscoveryDocuments::group).toList());
            return Optional.of(list);
        }
        return Optional.ofNullable(ApiGroup.byPath(all).get(path))
                .map(DiscoveryDocuments::resourceList)
                .or(() -> named.stream()
                        .filter(group -> path.equals("apis/" + group.name()))
                        .findFirst()
                        .map(group -> TypeMeta.object("v1", "APIGroup").setAll(group(group))));
    }

    /** All resources in one answer: those of the core group, or those of all others. */
    public JsonNode aggregated(boolean ofCore) {
        ObjectNode list = TypeMeta.object("apidiscovery.k8s.io/v2", "APIGroupDiscoveryList");
        list.putObject("metadata");
        ArrayNode items = list.putArray("items");
        ApiGroup.of(resources.published()).stream()
                .filter(group -> group.isCore() == ofCore)
                .forEach(group -> {
                    ObjectNode item = items.addObject();
                    JsonNodes.removeIf(item.putObject("metadata").put("name", group.name()), unused -> ofCore);
                    group.versions()
                            .forEach((version, served) -> item.withArrayProperty("versions")
                                    .addObject()
                                    .put("version", version)
                                    .put("freshness", "Current")
                                    .putArray("resources")
                                    .addAll(served.stream()
                                            .map(DiscoveryDocuments::aggregatedEntry)
                                            .toList()));
                });
        return list;
    }

    private JsonNode version() {
        String release = resources.release().name();
        String major = release.substring(0, release.indexOf('.'));
        String minor = release.substring(release.indexOf('.') + 1);
        ObjectNode version = JsonNodeFactory.instance
                .objectNode()
                .put("major", major)
                .put("minor", minor)
                .put("emulationMajor", major)
                .put("emulationMinor", minor)
                .put("minCompatibilityMajor", major)
                .put("minCompatibilityMinor", Integer.toString(Integer.parseInt(minor) - 1))
                .put("gitVersion", "v" + release + ".0+fieldwise")
                .put("buildDate", Instant.EPOCH.toString());
        // Generated clients insist on every field.
        List.of("gitCommit", "gitTreeState", "goVersion", "compiler", "platform")
                .forEach(field -> version.put(field, ""));
        return version;
    }

    private static ObjectNode group(ApiGroup group) {
        ObjectNode entry = JsonNodeFactory.instance.objectNode().put("name", group.name());
        ArrayNode versions = entry.putArray("versions");
        group.versions()
                .keySet()
                .forEach(version -> versions.addObject()
                        .put("groupVersion", group.name() + "/" + version)
                        .put("version", version));
        return entry.set("preferredVersion", versions.get(0));
    }

    private static JsonNode resourceList(List<Resource> served) {
        ObjectNode list = TypeMeta.object("v1", "APIResourceList")
                .put("groupVersion", served.get(0).apiVersion());
        ArrayNode entries = list.putArray("resources");
        for (Resource resource : served) {
            entries.add(withNames(entry(Route.to(resource)), "singularName", resource));
            Route.below(resource).forEach(route -> entries.add(entry(route)));
        }
        return list;
    }

    private static ObjectNode entry(Route route) {
        Kind kind = route.resource().kind();
        ObjectNode entry = withVerbs(route)
                .put("name", kind.plural() + (route.subresource().isEmpty() ? "" : "/" + route.subresource()))
                .put("singularName", "")
                .put("namespaced", kind.namespaced())
                .put("kind", route.kind());
        return route.apiVersion().equals(route.resource().apiVersion())
                ? entry
                : entry.setAll(route.groupVersionKind());
    }

    private static ObjectNode aggregatedEntry(Resource resource) {
        ObjectNode entry = withResponseKind(Route.to(resource))
                .put("resource", resource.kind().plural())
                .put("scope", resource.kind().namespaced() ? "Namespaced" : "Cluster");
        Route.below(resource)
                .forEach(route -> entry.withArrayProperty("subresources")
                        .add(withResponseKind(route).put("subresource", route.subresource())));
        return withNames(entry, "singularResource", resource);
    }

    private static ObjectNode withResponseKind(Route route) {
        ObjectNode kind = route.groupVersionKind();
        boolean goesWithoutSaying = route.resource().kind().builtIn()
                && route.apiVersion().equals(route.resource().apiVersion());
        return withVerbs(route)
                .set("responseKind", goesWithoutSaying ? kind.put("group", "").put("version", "") : kind);
    }

    private static ObjectNode withVerbs(Route route) {
        ObjectNode entry = JsonNodeFactory.instance.objectNode();
        route.verbs().forEach(entry.putArray("verbs")::add);
        return entry;
    }

    private static ObjectNode withNames(ObjectNode entry, String singular, Resource resource) {
        Kind kind = resource.kind();
        kind.shortNames().forEach(name -> entry.withArrayProperty("shortNames").add(name));
        kind.categories().forEach(name -> entry.withArrayProperty("categories").add(name));
        return entry.put(
                singular,
                resource.definition()
                        .at("/spec/names/singular")
                        .asText(kind.name().toLowerCase(Locale.ROOT)));
    }
}
