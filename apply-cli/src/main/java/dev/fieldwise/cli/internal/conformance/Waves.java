package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.vectors.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts scenarios into groups that can be on a server at the same time. */
final class Waves {
    /** kubectl asks for the discovery document of every group, so many CRDs at once make it slow. */
    private static final int LARGEST = 320;

    private Waves() {}

    private record Wave(List<Scenario> scenarios, Map<String, Object> claims) {
        boolean admits(Map<String, Object> more) {
            return scenarios.size() < LARGEST
                    && more.entrySet().stream()
                            .allMatch(claim -> claims.getOrDefault(claim.getKey(), claim.getValue())
                                    .equals(claim.getValue()));
        }
    }

    /** One that affects others is played alone, after the rest. */
    static List<List<Scenario>> of(
            List<Scenario> scenarios, Predicate<Scenario> isClusterScoped, Predicate<Scenario> affectsOthers) {
        List<Wave> waves = new ArrayList<>();
        List<List<Scenario>> alone = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            if (affectsOthers.test(scenario)) {
                alone.add(List.of(scenario));
                continue;
            }
            Map<String, Object> claims = claimsOf(scenario, isClusterScoped.test(scenario));
            Wave wave = waves.stream()
                    .filter(each -> each.admits(claims))
                    .findFirst()
                    .orElseGet(() -> {
                        waves.add(new Wave(new ArrayList<>(), new HashMap<>()));
                        return waves.get(waves.size() - 1);
                    });
            wave.scenarios.add(scenario);
            wave.claims.putAll(claims);
        }
        return Stream.concat(waves.stream().map(Wave::scenarios), alone.stream())
                .toList();
    }

    /** Scenarios can share a CRD as long as it stays the same. A new object equals no other claim. */
    private static Map<String, Object> claimsOf(Scenario scenario, boolean isClusterScoped) {
        List<JsonNode> crds = scenario.steps().stream()
                .map(step -> step.request().path("crd"))
                .distinct()
                .toList();
        Map<String, Object> claims = new HashMap<>();
        crds.stream()
                .filter(JsonNode::isObject)
                .forEach(crd -> claims.put(crd.at("/metadata/name").asText(), crds.size() == 1 ? crd : new Object()));
        if (isClusterScoped) {
            JsonNode request = scenario.steps().get(0).request();
            boolean isCrd = request.path("kind").asText().equals("CustomResourceDefinition");
            claims.put(
                    (isCrd ? "" : request.path("kind") + " ")
                            + request.path("name").asText(),
                    new Object());
        }
        return claims;
    }
}
