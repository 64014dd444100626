package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.schema.Kind;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The documents that tell a client what is served. */
public final class Discovery {
    private static final List<String> VERBS =
            List.of("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch");
    private static final List<String> SUBRESOURCE_VERBS = List.of("get", "patch", "update");
    private static final Pattern VERSION = Pattern.compile(".*?v(\\d{1,9})(?:(alpha|beta)(\\d{1,9}))?");

    private final Resources resources;

    public Discovery(Resources resources) {
        this.resources = resources;
    }

    /** The document at a path, if there is one. */
    public Optional<JsonNode> at(List<String> path) {
        String joined = String.join("/", path);
        if (joined.equals("version")) {
            return Optional.of(version());
        }
        if (joined.equals("api")) {
            ObjectNode versions = document("APIVersions").without("apiVersion");
            versions.putArray("versions").add("v1");
            versions.putArray("serverAddressByClientCIDRs");
            return Optional.of(versions);
        }
        Map<String, List<Resource>> byPath = resources.served().stream()
                .collect(Collectors.groupingBy(Discovery::pathOf, TreeMap::new, Collectors.toList()));
        if (joined.equals("openapi/v3")) {
            ObjectNode index = JsonNodeFactory.instance.objectNode();
            byPath.keySet()
                    .forEach(each -> index.withObjectProperty("paths")
                            .putObject(each)
                            .put("serverRelativeURL", "/openapi/v3/" + each));
            return Optional.of(index);
        }
        if (joined.startsWith("openapi/v3/")) {
            return Optional.ofNullable(byPath.get(joined.substring("openapi/v3/".length())))
                    .map(OpenApiWriter::document);
        }
        if (joined.equals("apis")) {
            ObjectNode list = document("APIGroupList");
            list.putArray("groups").addAll(groups(byPath).values());
            return Optional.of(list);
        }
        return Optional.ofNullable(byPath.get(joined))
                .map(Discovery::resourceList)
                .or(() -> Optional.ofNullable(groups(byPath).get(joined))
                        .map(group -> document("APIGroup").setAll(group)));
    }

    /** Such as {@code apis/apps/v1}. */
    static String pathOf(Resource resource) {
        return (resource.kind().group().isEmpty() ? "api/" : "apis/") + resource.apiVersion();
    }

    private JsonNode version() {
        String release = resources.schemas().kubernetesRelease();
        ObjectNode version = JsonNodeFactory.instance.objectNode().put("buildDate", Instant.EPOCH.toString());
        // Generated clients insist on every field.
        List.of("gitCommit", "gitTreeState", "goVersion", "compiler", "platform")
                .forEach(field -> version.put(field, ""));
        return version.put("major", release.substring(0, release.indexOf('.')))
                .put("minor", release.substring(release.indexOf('.') + 1))
                .put("gitVersion", "v" + release + ".0+fieldwise");
    }

    /** Clients take the first of two kinds of one name, so Kubernetes' own come first. */
    private static Map<String, ObjectNode> groups(Map<String, List<Resource>> byPath) {
        Map<String, ObjectNode> groups = new LinkedHashMap<>();
        byPath.values().stream()
                .map(served -> served.get(0))
                .filter(resource -> !resource.kind().group().isEmpty())
                .sorted(Comparator.comparing(
                                (Resource resource) -> !resource.kind().builtIn())
                        .thenComparing(resource -> resource.kind().group())
                        .thenComparing(Discovery::maturity, Comparator.reverseOrder()))
                .forEach(resource -> {
                    String name = resource.kind().group();
                    ObjectNode group = groups.computeIfAbsent(
                            "apis/" + name,
                            unused -> JsonNodeFactory.instance.objectNode().put("name", name));
                    ObjectNode version = group.withArrayProperty("versions")
                            .addObject()
                            .put("groupVersion", resource.apiVersion())
                            .put("version", resource.apiVersion().substring(name.length() + 1));
                    group.putIfAbsent("preferredVersion", version);
                });
        return groups;
    }

    /** A text that sorts stable after beta after alpha, and then by the numbers. */
    private static String maturity(Resource resource) {
        Matcher version = VERSION.matcher(resource.apiVersion());
        return version.matches()
                ? "%-6s%9s%9s"
                        .formatted(
                                Objects.toString(version.group(2), "stable"),
                                version.group(1),
                                Objects.toString(version.group(3), ""))
                : "";
    }

    private static JsonNode resourceList(List<Resource> served) {
        ObjectNode list =
                document("APIResourceList").put("groupVersion", served.get(0).apiVersion());
        ArrayNode entries = list.putArray("resources");
        for (Resource resource : served) {
            Kind kind = resource.kind();
            ObjectNode main = entry(entries, kind, "", VERBS)
                    .put("singularName", kind.name().toLowerCase(Locale.ROOT));
            kind.shortNames()
                    .forEach(name -> main.withArrayProperty("shortNames").add(name));
            kind.categories()
                    .forEach(name -> main.withArrayProperty("categories").add(name));
            if (resource.has(Subresource.SCALE)) {
                entry(entries, kind, "/scale", SUBRESOURCE_VERBS)
                        .put("group", "autoscaling")
                        .put("version", "v1")
                        .put("kind", "Scale");
            }
            if (resource.has(Subresource.STATUS)) {
                entry(entries, kind, "/status", SUBRESOURCE_VERBS);
            }
        }
        return list;
    }

    private static ObjectNode entry(ArrayNode entries, Kind kind, String suffix, List<String> verbs) {
        ObjectNode entry = entries.addObject()
                .put("name", kind.plural() + suffix)
                .put("singularName", "")
                .put("namespaced", kind.namespaced())
                .put("kind", kind.name());
        verbs.forEach(entry.putArray("verbs")::add);
        return entry;
    }

    private static ObjectNode document(String kind) {
        return JsonNodeFactory.instance.objectNode().put("kind", kind).put("apiVersion", "v1");
    }
}
