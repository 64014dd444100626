package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every recorded request, whatever the right answer to it is. */
class HandlerContractTest {
    private static final Map<String, Verb> VERBS = Map.of(
            "apply",
            Verb.APPLY,
            "create",
            Verb.CREATE,
            "update",
            Verb.UPDATE,
            "merge-patch",
            Verb.MERGE_PATCH,
            "json-patch",
            Verb.JSON_PATCH,
            "strategic-patch",
            Verb.STRATEGIC_PATCH,
            "client-apply",
            Verb.CLIENT_APPLY);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pruning",
                "built-in-kinds",
                "updates",
                "subresources",
                "versions",
                "client-side",
                "strategic-patch"
            })
    void argumentsNeverChangeEvenWhenTheResultDoes(String topic) {
        List<Step> steps = Corpus.scenarios().stream()
                .filter(scenario -> scenario.topic().equals(topic))
                .flatMap(scenario -> scenario.steps().stream())
                .filter(step -> step.expected().has("object"))
                .toList();
        assertThat(steps).isNotEmpty().allSatisfy(step -> {
            JsonNode request = step.request();
            JsonNode before = request.deepCopy();
            Schemas schemas = request.has("crd") ? Schemas.kubernetes().with(request.get("crd")) : Schemas.kubernetes();
            WriteRequest write = WriteRequest.of(
                            VERBS.get(request.path("op").asText()),
                            request.get("input"),
                            request.path("manager").asText())
                    .to(new Target(
                            request.path("apiVersion").asText(),
                            request.path("kind").asText(),
                            "",
                            request.path("name").asText()))
                    .through(Subresource.valueOf(
                            request.path("subresource").asText("none").toUpperCase(Locale.ROOT)))
                    .force(request.path("force").asBoolean());
            wreck(((WriteResult.Written) ApplyHandler.of(schemas)
                            .write(request.hasNonNull("live") ? request.get("live") : null, write))
                    .object());
            assertThat(request).isEqualTo(before);
        });
    }

    @Test
    void scalingALiveObjectOfTheWrongShapeIsRefused() {
        Scenario scenario = Corpus.scenarios().stream()
                .filter(each -> each.name().equals("scale-without-replicas"))
                .findFirst()
                .orElseThrow();
        JsonNode request = scenario.steps().get(1).request();
        JsonNode live = request.get("live").<ObjectNode>deepCopy().put("spec", 1);
        WriteRequest scale = WriteRequest.of(Verb.MERGE_PATCH, Manifests.yaml("spec: {replicas: 1}"), "me")
                .through(Subresource.SCALE);
        assertThatThrownBy(() -> ApplyHandler.of(Schemas.kubernetes().with(request.get("crd")))
                        .write(live, scale))
                .hasMessage("the live object: .spec: expected a map, got a number");
    }

    @Test
    void aDryRunChangesButNeedsNoStoring() {
        WriteResult.Written written = Manifests.write(
                null, WriteRequest.apply(Manifests.configMap("{a: x}"), "me").dryRun(true));
        assertThat(List.of(written.changed(), written.needsStoring())).containsExactly(true, false);
    }

    private static void wreck(JsonNode value) {
        value.forEach(HandlerContractTest::wreck);
        if (value instanceof ContainerNode<?> container) {
            container.removeAll();
        }
    }
}
