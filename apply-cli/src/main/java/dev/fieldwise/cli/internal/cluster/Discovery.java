package dev.fieldwise.cli.internal.cluster;

import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Kind;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** The kinds that a cluster serves, and in which versions. */
final class Discovery {
    private final Map<List<String>, ApiResource> byKind = new LinkedHashMap<>();
    private final Set<String> apiVersions = new TreeSet<>();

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

    Discovery(ReadOnlyKubectl kubectl, Console console) {
        JsonText.parse(kubectl.raw("/openapi/v3")
                        .orFail("the list of schemas, /openapi/v3,")
                        .output())
                .path("paths")
                .properties()
                .stream()
                .map(Map.Entry::getKey)
                .filter(path -> path.matches("api/[^/]+|apis/[^/]+/[^/]+"))
                .forEach(path -> apiVersions.add(path.substring(path.indexOf('/') + 1)));
        ReadOnlyKubectl.Answer table = kubectl.apiResources();
        List<String> lines = table.text().lines().toList();
        if (lines.size() < 2) {
            table.orFail("the list of kinds");
        }
        // One aggregated API that is down spoils no other.
        table.errors().forEach(line -> console.warn("kubectl: " + line));
        lines.stream()
                .skip(1)
                .map(line -> resource(lines.get(0), line))
                .forEach(resource -> byKind.put(List.of(resource.group(), resource.kind()), resource));
    }

    /** The resource of this kind in any version of its group. */
    Optional<ApiResource> find(Target target) {
        return Optional.ofNullable(byKind.get(List.of(Kind.groupOf(target.apiVersion()), target.kind())));
    }

    boolean serves(String apiVersion) {
        return apiVersions.contains(apiVersion);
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
