package dev.fieldwise.cli.internal.cluster;

import static java.util.stream.Collectors.toSet;

import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Kind;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The kinds that a cluster serves, and in which versions. What an API serves while it is down is not known. */
final class Discovery {
    private final Map<List<String>, ApiResource> byKind = new LinkedHashMap<>();
    private final Set<String> apiVersions = new TreeSet<>(Set.of("v1"));
    private final Map<String, Set<String>> kindsByVersion = new HashMap<>();
    private final Set<String> unavailable = new TreeSet<>();
    private final ReadOnlyKubectl kubectl;

    /** @param apiVersion the one that the cluster prefers */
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

        /** The name that leaves kubectl no choice, such as {@code deployments.v1.apps}. */
        String inVersion(String version) {
            return plural + "." + version.substring(version.indexOf('/') + 1) + "." + group();
        }

        boolean isSecret() {
            return qualified().equals("secrets");
        }
    }

    Discovery(ReadOnlyKubectl kubectl) {
        this.kubectl = kubectl;
        // Unlike kubectl's own lists, this one has the groups that are down.
        JsonText.parse(kubectl.raw("/apis").orFail("the list of API groups").text())
                .path("groups")
                .forEach(group -> group.path("versions")
                        .forEach(version ->
                                apiVersions.add(version.path("groupVersion").asText())));
        ReadOnlyKubectl.Answer table = kubectl.apiResources();
        List<String> lines = table.text().lines().toList();
        if (lines.size() < 2) {
            table.orFail("the list of kinds");
        }
        lines.stream()
                .skip(1)
                .map(line -> resource(lines.get(0), line))
                .forEach(resource -> byKind.put(List.of(resource.group(), resource.kind()), resource));
    }

    /** The resource of this kind in any version of its group. */
    Optional<ApiResource> find(Target target) {
        return Optional.ofNullable(byKind.get(List.of(Kind.groupOf(target.apiVersion()), target.kind())));
    }

    /** Asks the server about these objects' versions, where kubectl's table, with one version of each kind, does not tell. */
    void lookUp(Collection<Target> targets) {
        ask(targets.stream().filter(target -> !serves(target)).map(Target::apiVersion));
    }

    /** Finds all the APIs that are down. kubectl's table has no kind of theirs. */
    void lookUpAll() {
        Set<String> inTable = resources().stream().map(ApiResource::apiVersion).collect(toSet());
        ask(apiVersions.stream().filter(version -> !inTable.contains(version)));
    }

    private void ask(Stream<String> versions) {
        Set<String> open = versions.filter(apiVersions::contains)
                .filter(version -> !kindsByVersion.containsKey(version) && !unavailable.contains(version))
                .collect(toSet());
        kubectl.forEach(open, version -> kubectl.raw(pathOf(version))).forEach((version, answer) -> {
            if (answer.orFailIfUnanswered("the list of kinds in " + version).exitCode() != 0) {
                unavailable.add(version);
                return;
            }
            Set<String> kinds = JsonNodes.values(JsonText.parse(answer.text()).path("resources"))
                    .filter(resource -> !resource.path("name").asText().contains("/"))
                    .map(resource -> resource.path("kind").asText())
                    .collect(toSet());
            if (kinds.stream().allMatch(kind -> byKind.containsKey(List.of(Kind.groupOf(version), kind)))) {
                kindsByVersion.put(version, kinds);
            } else {
                // It has only just come up, and kubectl cannot read from it yet.
                unavailable.add(version);
            }
        });
    }

    static String pathOf(String apiVersion) {
        return (apiVersion.contains("/") ? "/apis/" : "/api/") + apiVersion;
    }

    /** Whether the cluster is known to serve this kind in this version, as far as it was {@linkplain #lookUp looked up}. */
    boolean serves(Target target) {
        return find(target)
                        .filter(resource -> resource.apiVersion().equals(target.apiVersion()))
                        .isPresent()
                || kindsByVersion.getOrDefault(target.apiVersion(), Set.of()).contains(target.kind());
    }

    boolean lacks(Target target) {
        return !serves(target) && !unavailable.contains(target.apiVersion());
    }

    /** The versions of groups that were looked up, and are down. */
    Set<String> unavailable() {
        return unavailable;
    }

    List<String> versionsOf(String group) {
        return apiVersions.stream()
                .filter(version -> Kind.groupOf(version).equals(group))
                .toList();
    }

    Collection<ApiResource> resources() {
        return byKind.values();
    }

    /** A cell can be empty, so it is found by where its heading stands. */
    private static ApiResource resource(String headings, String line) {
        UnaryOperator<String> cell = heading -> {
            int start = (" " + headings).indexOf(" " + heading);
            int end = line.indexOf("  ", start);
            return start < 0 || start >= line.length()
                    ? ""
                    : line.substring(start, end < 0 ? line.length() : end).strip();
        };
        return new ApiResource(
                cell.apply("NAME "),
                List.of(cell.apply("SHORTNAMES").split(",", -1)),
                cell.apply("APIVERSION"),
                cell.apply("NAMESPACED").equals("true"),
                cell.apply("KIND"),
                List.of(cell.apply("VERBS").split("[\\[\\], ]", -1)));
    }
}
