package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.configMap;
import static dev.fieldwise.handler.Manifests.web;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PreviewTest {
    /** The last step of each scenario is a controller's next apply, which changes the content only in those named so. */
    @TestFactory
    Stream<DynamicTest> isRightWhereMatchersAreFooled() {
        List<Scenario> scenarios = Corpus.scenarios().stream()
                .filter(scenario -> scenario.topic().equals("drift"))
                .toList();
        assertThat(scenarios).hasSize(40);
        return scenarios.stream()
                .map(scenario -> DynamicTest.dynamicTest(scenario.name(), () -> {
                    JsonNode request =
                            scenario.steps().get(scenario.steps().size() - 1).request();
                    ApplyHandler handler = request.has("crd")
                            ? ApplyHandler.of(Schemas.kubernetes().with(request.get("crd")))
                            : HANDLER;
                    Preview preview = handler.preview(
                            request.get("live"),
                            request.get("input"),
                            request.path("manager").asText());
                    assertThat(preview.changesContent())
                            .isEqualTo(scenario.name().startsWith("chg-"));
                    assertThat(preview.needsApply())
                            .as(preview.reason())
                            .isEqualTo(scenario.steps()
                                    .get(scenario.steps().size() - 1)
                                    .expected()
                                    .path("changed")
                                    .asBoolean());
                }));
    }

    @Test
    void namesTheTopOfEachChangeAndEachNewOrder() {
        JsonNode live =
                apply(null, web("env: [{name: A}, {name: B}], ports: [{containerPort: 80}]", "replicas: 2"), "ctl");
        assertThat(HANDLER.preview(live, web("env: [{name: B}, {name: A}]", "replicas: 3"), "ctl")
                        .fields())
                .map(FieldPath::toString)
                .containsExactly(
                        ".spec.replicas",
                        ".spec.template.spec.containers[name=\"app\"].env",
                        ".spec.template.spec.containers[name=\"app\"].ports");
        assertThat(HANDLER.preview(null, configMap("{}"), "ctl").fields()).containsExactly(FieldPath.ROOT);
    }

    @Test
    void tellsOwnershipFromContent() {
        JsonNode live = apply(null, configMap("{a: x}"), "other");
        assertThat(HANDLER.preview(live, configMap("{a: x}"), "ctl"))
                .isEqualTo(new Preview(List.of(), true, List.of(), List.of()));
        assertThat(HANDLER.preview(live, configMap("{a: z}"), "ctl").conflicts())
                .map(Conflict::toString)
                .containsExactly(".data.a is owned by \"other\"");
    }

    @Test
    void takesFabric8ModelsAsTreesMapsOrText() throws IOException {
        ObjectMapper json = new ObjectMapper();
        Deployment desired = desired("0.5");
        Deployment actual = json.treeToValue(apply(null, json.valueToTree(desired), "operator"), Deployment.class);
        assertThat(actual.getSpec().getTemplate())
                .isNotEqualTo(desired.getSpec().getTemplate());

        Preview preview = HANDLER.preview(json.<JsonNode>valueToTree(actual), json.valueToTree(desired), "operator");
        assertThat(preview).isEqualTo(new Preview(List.of(), false, List.of(), List.of()));

        Preview fromText =
                HANDLER.preview(json.writeValueAsString(actual), json.writeValueAsString(desired("1")), "operator");
        assertThat(fromText.fields())
                .map(FieldPath::toString)
                .containsExactly(".spec.template.spec.containers[name=\"app\"].resources.limits.cpu");

        TypeReference<Map<String, Object>> map = new TypeReference<>() {};
        assertThat(HANDLER.preview(json.convertValue(actual, map), json.convertValue(desired("1"), map), "operator"))
                .isEqualTo(fromText);
    }

    private static Deployment desired(String cpu) {
        // spotless:off
        return new DeploymentBuilder()
                .withNewMetadata()
                .withName("web")
                .endMetadata()
                .withNewSpec()
                .withNewSelector()
                .addToMatchLabels("app", "web")
                .endSelector()
                .withNewTemplate()
                .withNewMetadata()
                .addToLabels("app", "web")
                .endMetadata()
                .withNewSpec()
                .addNewContainer()
                .withName("app")
                .withImage("web:1")
                .withNewResources()
                .addToLimits("cpu", new Quantity(cpu))
                .endResources()
                .endContainer()
                .endSpec()
                .endTemplate()
                .endSpec()
                .build();
        // spotless:on
    }

    @Test
    void theLiveObjectMayBeInAVersionThatIsGone() {
        JsonNode config = Manifests.web("", "replicas: 2");
        JsonNode live =
                Manifests.apply(null, config, "me").<ObjectNode>deepCopy().put("apiVersion", "apps/v1beta2");

        assertThat(Manifests.HANDLER
                        .preview(live, Manifests.web("", "replicas: 3"), "me")
                        .fields())
                .containsExactly(FieldPath.of("spec", "replicas"));
    }
}
