package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Service.spec.ports                                         | keys:      port, protocol (default "TCP")
            deployments.apps.spec.replicas                             | default:   1
            deployment.spec.selector                                   | merges as: atomic map
            Deployment.spec.selector.matchLabels                       | merges as: part of an atomic value
            Pod.spec.containers[name="app"].args                       | merges as: atomic list
            po.metadata.finalizers                                      | merges as: set
            Pod.spec.containers.resources.limits["example.com/gpu"]    | type:      Quantity
            HorizontalPodAutoscaler                                    | (autoscaling/v2)
            Event                                                      | (v1)
            """)
    void saysHowAFieldMerges(String query, String fact) {
        assertThat(Run.of("explain", query).out()).contains(fact);
    }

    @Test
    void suggestsKindsAndFields() {
        assertThat(Run.of("explain", "Deploymnet").failure(2)).contains("did you mean Deployment?");
        assertThat(Run.of("explain", "Pod.spec.containers.imgae").failure(2)).contains("did you mean image?");
    }

    @Test
    void aReferenceKeepsDescriptionsAsText() {
        String crd = LintCommandTest.crd(
                "{type: object, properties: {a: {type: string, default: 'x|y', description: \"<b>*1* |\\n@all\"}}}");

        assertThat(Run.withInput(crd, "explain", "Widget", "--schema", "-", "-o", "markdown")
                        .out())
                .contains(
                        "## `Widget.spec`", "| `a` | string | scalar | `\"x\\|y\"` |  | \\<b\\>\\*1\\* \\| &#64;all |");
    }

    @Test
    void showsTheFieldsOfBasesAndAlternatives() {
        String api = """
                openapi: 3.1.0
                components:
                  schemas:
                    Base: {properties: {on: {type: [string, integer]}, tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}}}
                    Toy:
                      x-kubernetes-group-version-kind: {group: example.com, version: v1, kind: Toy}
                      properties:
                        spec: {type: object, allOf: [{$ref: '#/components/schemas/Base'}], oneOf: [{properties: {ms: {type: integer}}}, {}]}
                """;

        assertThat(Run.withInput(api, "explain", "Toy", "--schema", "-", "-o", "markdown")
                        .out())
                .contains(
                        "| `spec` | object | granular map |",
                        "| `ms` | integer | scalar |",
                        "| `on` | integer or string | scalar |",
                        "| `tags` | list of string | set |")
                .doesNotContain("every `spec`");
    }

    @Test
    void theReferenceOfARecursiveKindEnds() {
        assertThat(Run.of("explain", "CustomResourceDefinition", "-o", "markdown")
                        .out())
                .containsOnlyOnce("every `JSONSchemaProps`");
    }
}
