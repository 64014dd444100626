package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The release of Kubernetes that a cluster runs.
 *
 * @param name such as {@code 1.33}, or empty if the cluster does not tell
 */
record ClusterRelease(String name) {
    private static final Pattern GATE =
            Pattern.compile("(?m)^kubernetes_feature_enabled\\{name=\"(\\w+)\"[^}]*} (\\d)");

    /** Reads the answer to {@code /version}. A server that emulates an earlier release counts as that one. */
    static ClusterRelease of(JsonNode version) {
        for (String spelling : List.of(
                "1." + version.path("emulationMinor").asText(),
                "1." + version.path("minor").asText(),
                version.path("gitVersion").asText())) {
            try {
                return new ClusterRelease(ReleaseNumber.parse(spelling).toString());
            } catch (IllegalArgumentException blank) {
                // Older servers lack the first, and some builds leave the second empty.
            }
        }
        return new ClusterRelease("");
    }

    /** Whether the bundled schemas are those that a server of this release published. */
    boolean isRecorded() {
        return bundled().toString().equals(name) && bundled().minor() <= ReleaseNumber.DEFAULT.minor();
    }

    Schemas builtInKinds() {
        return Schemas.kubernetes(bundled().toString());
    }

    /** The gates that are not as on a stock cluster. Only the metrics tell, and few accounts may read them. */
    Map<String, Boolean> flippedGates(String metrics) {
        Map<String, Boolean> told = new HashMap<>();
        // They stand together, amid megabytes.
        int first = Math.max(0, metrics.indexOf("\nkubernetes_feature_enabled"));
        int end = metrics.indexOf("\n#", first);
        GATE.matcher(metrics)
                .region(first, end < 0 ? metrics.length() : end)
                .results()
                .forEach(gate -> told.put(gate.group(1), gate.group(2).equals("1")));
        Map<String, Boolean> flipped = new HashMap<>();
        for (FeatureGate gate : FeatureGate.of(bundled())) {
            Boolean isOn = told.get(gate.toString());
            if (isOn != null && isOn != gate.isOnIn(bundled())) {
                flipped.put(gate.toString(), isOn);
            }
        }
        return flipped;
    }

    private ReleaseNumber bundled() {
        return name.isEmpty()
                ? ReleaseNumber.DEFAULT
                : ReleaseNumber.parse(name).nearestBundled();
    }
}
