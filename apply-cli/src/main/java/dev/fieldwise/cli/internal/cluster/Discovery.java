package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The kinds that a cluster serves, and in which versions. A group is read when it is first needed. What an API serves while it is down is not known. */
final class Discovery {
    private final ApiProxy api;
    /** The preferred one first. */
    private final Map<String, List<String>> versionsByGroup = new LinkedHashMap<>(Map.of("", List.of("v1")));

    private final Map<String, List<ApiResource>> byVersion = new HashMap<>();
    private final Set<String> unavailable = new TreeSet<>();

    record ApiResource(
            String plural,
            List<String> shortNames,
            String apiVersion,
            boolean namespaced,
            String kind,
            List<String> verbs) {
        String group() {
            return Kind.groupOf(apiVersion);
        }

        /** Such as {@code deployments.apps}, which for a custom kind is the name of its CRD. */
        String qualified() {
            return group().isEmpty() ? plural : plural + "." + group();
        }

        /** With no name it is that of a collection, and with no namespace it spans the cluster. */
        String path(String namespace, String name) {
            return pathOf(apiVersion)
                    + (namespaced && !namespace.isEmpty() ? "/namespaces/" + ApiProxy.escaped(namespace) : "") + "/"
                    + plural + (name.isEmpty() ? "" : "/" + ApiProxy.escaped(name));
        }

        boolean isSecret() {
            return qualified().equals("secrets");
        }
    }

    Discovery(ApiProxy api) {
        this.api = api;
        for (JsonNode group : api.get("/apis").orFail("the list of API groups").path("groups")) {
            versionsByGroup.put(
                    Members.text(group, "name"),
                    Stream.concat(
                                    Stream.of(group.at("/preferredVersion/groupVersion")
                                            .asText()),
                                    Members.textsOf(group.path("versions"), "groupVersion").stream())
                            .filter(version -> !version.isEmpty())
                            .distinct()
                            .toList());
        }
    }

    /** The resource of this kind in the target's version, or else in the best one of its group that has it. */
    Optional<ApiResource> find(Target target) {
        String group = Kind.groupOf(target.apiVersion());
        lookUp(Stream.of(group));
        return Stream.concat(Stream.of(target.apiVersion()), versionsOf(group).stream())
                .flatMap(version -> byVersion.getOrDefault(version, List.of()).stream())
                .filter(resource -> resource.kind.equals(target.kind()))
                .findFirst();
    }

    /** Reads these groups side by side. */
    void lookUp(Stream<String> groups) {
        List<String> open = groups.distinct()
                .flatMap(group -> versionsOf(group).stream())
                .filter(version -> !byVersion.containsKey(version))
                .toList();
        if (open.isEmpty()) {
            return;
        }
        api.forEach(open, version -> api.get(pathOf(version))).forEach((version, answer) -> {
            if (!answer.isOk()) {
                unavailable.add(version);
            }
            byVersion.put(
                    version,
                    JsonNodes.values(answer.body().path("resources"))
                            .filter(resource -> !Members.text(resource, "name").contains("/"))
                            .map(resource -> new ApiResource(
                                    Members.text(resource, "name"),
                                    Members.texts(resource.path("shortNames")),
                                    version,
                                    resource.path("namespaced").asBoolean(),
                                    Members.text(resource, "kind"),
                                    Members.texts(resource.path("verbs"))))
                            .toList());
        });
    }

    static String pathOf(String apiVersion) {
        return (apiVersion.contains("/") ? "/apis/" : "/api/") + apiVersion;
    }

    boolean serves(Target target) {
        return find(target)
                .filter(resource -> resource.apiVersion.equals(target.apiVersion()))
                .isPresent();
    }

    boolean lacks(Target target) {
        return !serves(target) && !unavailable.contains(target.apiVersion());
    }

    /** The versions of groups that were looked up, and are down. */
    Set<String> unavailable() {
        return unavailable;
    }

    List<String> versionsOf(String group) {
        return versionsByGroup.getOrDefault(group, List.of());
    }

    /** Every kind, each in its best version. */
    Collection<ApiResource> resources() {
        lookUp(versionsByGroup.keySet().stream());
        Map<String, ApiResource> best = new LinkedHashMap<>();
        versionsByGroup.values().stream()
                .flatMap(List::stream)
                .flatMap(version -> byVersion.getOrDefault(version, List.of()).stream())
                .forEach(resource -> best.putIfAbsent(resource.qualified(), resource));
        return best.values();
    }
}
