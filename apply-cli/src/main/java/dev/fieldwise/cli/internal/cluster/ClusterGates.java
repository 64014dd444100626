package dev.fieldwise.cli.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.schema.Schemas;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out which of the feature gates that Fieldwise follows a cluster has on. */
final class ClusterGates {
    private static final Pattern GATE =
            Pattern.compile("(?m)^kubernetes_feature_enabled\\{name=\"(\\w+)\"[^}]*} (\\d)");

    private ClusterGates() {}

    /**
     * The metrics tell, but few accounts may read them. A newer cluster is then taken to have every gate on: to show a change
     * that it would drop does less harm than to drop one that it would make.
     */
    static Set<String> of(ReadOnlyKubectl kubectl, JsonNode version) {
        Map<String, Boolean> told = new HashMap<>();
        GATE.matcher(kubectl.raw("/metrics").text())
                .results()
                .forEach(gate -> told.put(gate.group(1), gate.group(2).equals("1")));
        boolean isNewer = minor(version.path("minor").asText())
                > minor(Schemas.kubernetes().kubernetesRelease().replaceFirst("^\\d+\\.", ""));
        return Stream.of(FeatureGate.values())
                .map(FeatureGate::toString)
                .filter(gate -> told.getOrDefault(gate, isNewer))
                .collect(Collectors.toSet());
    }

    /** Some vendors write {@code 34+}. */
    private static int minor(String text) {
        return Integer.parseInt("0" + text.replaceFirst("(?s)^(\\d{0,4}).*", "$1"));
    }
}
