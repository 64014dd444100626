package dev.fieldwise.cli.internal.conformance;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.vectors.Scenario;
import java.util.List;
import java.util.Optional;

/** What a server calls itself, to be held against the release that a scenario was recorded from. */
record ServerVersion(String gitVersion) {
    /** For a suite's {@code recordedFrom}. */
    String signature() {
        return "kube-apiserver " + gitVersion;
    }

    /** It is false if either names no release. */
    boolean isOfAnotherReleaseThan(Scenario scenario) {
        return !releaseOf(scenario).isEmpty()
                && release().filter(own -> !own.equals(releaseOf(scenario))).isPresent();
    }

    /** A line for the report, if any of the scenarios came from another release. */
    Optional<String> remarkOn(List<Scenario> scenarios) {
        List<String> others = scenarios.stream()
                .filter(this::isOfAnotherReleaseThan)
                .map(ServerVersion::releaseOf)
                .toList();
        return release()
                .filter(own -> !others.isEmpty())
                .map(own -> "the server is Kubernetes " + own + ", but " + Text.count(others.size(), "scenario")
                        + " came from " + others.stream().distinct().sorted().collect(joining(", "))
                        + ", whose answers may differ");
    }

    private Optional<String> release() {
        try {
            return Optional.of(ReleaseNumber.parse(gitVersion).toString());
        } catch (IllegalArgumentException namesNoRelease) {
            return Optional.empty();
        }
    }

    private static String releaseOf(Scenario scenario) {
        return scenario.steps().get(0).request().path("kubernetesVersion").asText();
    }
}
