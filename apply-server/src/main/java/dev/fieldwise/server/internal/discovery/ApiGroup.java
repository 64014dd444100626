package dev.fieldwise.server.internal.discovery;

import dev.fieldwise.schema.internal.release.VersionNames;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The served resources of one group.
 *
 * @param versions the preferred one first, each with its resources by name
 */
public record ApiGroup(String name, Map<String, List<Resource>> versions) {
    /** A client takes the first of two kinds of one name, so the groups keep a cluster's order. */
    private static final List<String> FIRST_GROUPS = List.of(
            "",
            "apiregistration.k8s.io",
            "apps",
            "events.k8s.io",
            "authentication.k8s.io",
            "authorization.k8s.io",
            "autoscaling",
            "batch",
            "certificates.k8s.io",
            "networking.k8s.io",
            "policy",
            "rbac.authorization.k8s.io",
            "storage.k8s.io",
            "admissionregistration.k8s.io",
            "apiextensions.k8s.io",
            "scheduling.k8s.io",
            "coordination.k8s.io",
            "node.k8s.io",
            "discovery.k8s.io",
            "resource.k8s.io",
            "flowcontrol.apiserver.k8s.io");

    private static final Comparator<String> BEST_FIRST =
            VersionNames.BY_MATURITY.reversed().thenComparing(Comparator.naturalOrder());

    public static List<ApiGroup> of(List<Resource> served) {
        Map<String, ApiGroup> groups = new TreeMap<>();
        served.stream()
                .sorted(Comparator.comparing(resource -> resource.kind().plural()))
                .forEach(resource -> groups.computeIfAbsent(
                                resource.kind().group(), name -> new ApiGroup(name, new TreeMap<>(BEST_FIRST)))
                        .versions
                        .computeIfAbsent(
                                resource.apiVersion()
                                        .substring(resource.apiVersion().indexOf('/') + 1),
                                unused -> new ArrayList<>())
                        .add(resource));
        return groups.values().stream()
                .sorted(Comparator.comparing(group ->
                        FIRST_GROUPS.contains(group.name) ? FIRST_GROUPS.indexOf(group.name) : FIRST_GROUPS.size()))
                .toList();
    }

    /** By paths such as {@code apis/apps/v1}. */
    public static Map<String, List<Resource>> byPath(List<ApiGroup> groups) {
        Map<String, List<Resource>> byPath = new TreeMap<>();
        groups.forEach(group ->
                group.versions.values().forEach(served -> byPath.put(Route.pathOf(served.get(0)), served)));
        return byPath;
    }

    boolean isCore() {
        return name.isEmpty();
    }
}
