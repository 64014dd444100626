package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A write cleans in place, so it must be sure of what is its own. */
class SeparateResultsTest {
    private static final Map<String, Verb> VERBS = Map.of(
            "apply", Verb.APPLY,
            "create", Verb.CREATE,
            "update", Verb.UPDATE,
            "three-way", Verb.THREE_WAY,
            "two-way", Verb.TWO_WAY,
            "client-apply", Verb.CLIENT_APPLY,
            "merge-patch", Verb.MERGE_PATCH,
            "strategic-patch", Verb.STRATEGIC_PATCH);

    @Test
    void noArgumentChangesAndNoMapOrListIsInTwoPlaces() {
        int written = 0;
        for (Scenario scenario : Corpus.scenarios()) {
            for (Step step : scenario.steps()) {
                ObjectNode request = step.request();
                Verb verb = VERBS.get(request.path("op").asText());
                if (verb != null && !request.has("crd") && step.expected().has("object")) {
                    written += writesSeparately(request, verb, scenario.name()) ? 1 : 0;
                }
            }
        }
        assertThat(written).isGreaterThan(2000);
    }

    private static boolean writesSeparately(ObjectNode request, Verb verb, String name) {
        ObjectNode asItWas = request.deepCopy();
        JsonNode live = request.hasNonNull("live") ? request.get("live") : null;
        WriteRequest write = WriteRequest.of(
                        verb, request.get("input"), request.path("manager").asText())
                .throughSubresource(request.path("subresource").asText());
        List<JsonNode> trees = new ArrayList<>(List.of(request));
        try {
            if (Manifests.HANDLER.write(live, write) instanceof WriteResult.Written written) {
                trees.add(written.object());
            }
            if (live != null) {
                trees.add(Manifests.HANDLER.read(live, live.path("apiVersion").asText(), Subresource.NONE));
            }
        } catch (RefusedException withoutTheRequestsOtherSettings) {
            return false;
        }
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        assertThat(request).as(name).isEqualTo(asItWas);
        assertThat(trees).as(name).allMatch(tree -> areAllNew(tree, seen));
        return true;
    }

    private static boolean areAllNew(JsonNode value, Set<JsonNode> seen) {
        return !value.isContainerNode()
                || (seen.add(value) && value.valueStream().allMatch(child -> areAllNew(child, seen)));
    }
}
