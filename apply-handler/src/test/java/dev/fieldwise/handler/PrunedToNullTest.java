package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import org.junit.jupiter.api.Test;

class PrunedToNullTest {
    @Test
    void theRefusalNamesWhoStillClaimsTheContainer() {
        Scenario scenario = Corpus.scenarios().stream()
                .filter(each -> each.name().equals("prune-null-from-foreign-claim"))
                .findFirst()
                .orElseThrow();
        JsonNode request = scenario.steps().stream()
                .filter(step -> step.expected().has("error"))
                .findFirst()
                .orElseThrow()
                .request();
        ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes().with(request.get("crd")));
        assertThatThrownBy(() -> handler.write(
                        request.get("live"),
                        WriteRequest.apply(
                                request.get("input"), request.path("manager").asText())))
                .hasMessageContainingAll("got null, which is also what pruning leaves", "is owned by \"u\"");
    }
}
