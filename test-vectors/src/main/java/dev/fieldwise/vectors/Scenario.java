package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The history of one object, which does not exist before the first step. */
public record Scenario(String name, List<Step> steps) {
    private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

    public Scenario {
        steps = List.copyOf(steps);
    }

    /** The scenarios of a suite. */
    public static List<Scenario> allOf(JsonNode suite) {
        return suite.path("scenarios")
                .valueStream()
                .map(scenario -> of(scenario, suite.path("crds")))
                .toList();
    }

    /** Each request carries the recorded live object, so one wrong answer does not spoil the next. */
    private static Scenario of(JsonNode scenario, JsonNode crds) {
        JsonNode first = scenario.at("/steps/0/input");
        List<String> ignored =
                scenario.path("ignore").valueStream().map(JsonNode::asText).toList();
        JsonNode crd = crds.valueStream()
                .filter(candidate -> defines(candidate, first))
                .findFirst()
                .orElse(null);
        JsonNode live = null;
        List<Step> steps = new ArrayList<>();
        for (JsonNode step : scenario.path("steps")) {
            crd = step.has("crd") ? step.get("crd") : crd;
            ObjectNode request = ((ObjectNode) step.deepCopy()).remove(List.of("expect", "about"));
            boolean namesItsVersion = !step.path("op").asText().endsWith("-patch")
                    && !step.path("subresource").asText().equals("scale")
                    && step.path("input").has("apiVersion");
            request.putIfAbsent("apiVersion", (namesItsVersion ? step.path("input") : first).get("apiVersion"));
            request.set("kind", first.get("kind"));
            request.set("name", first.at("/metadata/name"));
            request.set("live", live);
            request.put("now", START.plusSeconds(steps.size() + 1L).toString());
            if (crd != null) {
                request.set("crd", crd);
            }
            steps.add(new Step(request, step.path("expect"), ignored));
            if (step.path("expect").has("object") && !step.path("dryRun").asBoolean()) {
                live = step.at("/expect/object");
            }
        }
        return new Scenario(scenario.path("name").asText(), steps);
    }

    private static boolean defines(JsonNode crd, JsonNode object) {
        return crd.at("/spec/names/kind").equals(object.path("kind"))
                && object.path("apiVersion")
                        .asText()
                        .startsWith(crd.at("/spec/group").asText() + "/");
    }
}
