package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The causes are those of kube-apiserver. The corpus has the common refusals on creation. */
class CrdValidationTest {
    private static final String ESTABLISHED =
            "{conditions: [{type: Established, status: 'True'}], storedVersions: [v1]}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: string, minLength: -1, maxLength: -1}",
                "{type: integer, multipleOf: 0}",
                "{type: object, required: ['']}",
                "{type: string, items: []}",
                "{type: object, not: {additionalProperties: false}, oneOf: [{properties: {ghost: {}}}]}",
                "{type: object, additionalProperties: {type: integer, default: text}}",
                "{x-kubernetes-int-or-string: true, default: true}",
                "{x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {pattern: a}]}"
            })
    void anOddSchemaThatTheServerTakesIsAcceptedAndLoads(String schema) {
        ObjectNode stored = write(null, WriteRequest.apply(crd(schema), "me")).object();

        assertThat(HANDLER.validate(crd(schema))).isEmpty();
        assertThat(Schemas.kubernetes().with(stored).find("example.com/v1", "Widget"))
                .isPresent();
    }

    // spotless:off
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true  | {scope: Cluster}                                          | spec.scope
        false | {scope: Cluster}                                          |
        true  | {names: {kind: Gadget}}                                   | spec.names.kind
        false | {names: {kind: Gadget}}                                   |
        false | {names: {plural: gadgets}}                                | spec.names.plural
        false | {group: example.org}                                      | spec.group
        true  | {names: {shortNames: [wd]}}                               |
        true  | {preserveUnknownFields: true}                             | spec.preserveUnknownFields
        true  | {versions: [{name: v2, storage: true, schema: {openAPIV3Schema: {type: object}}}]} | status.storedVersions[0]
        true  | {conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'https://a', caBundle: Cg==}}}} | spec.conversion.webhookClientConfig.caBundle
        false | {conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'https://a', caBundle: Cg==}}}} |
        """)
    // spotless:on
    void anUpdateIsHeldToMoreOnceTheCrdIsEstablished(boolean isEstablished, String spec, @Nullable String cause) {
        ObjectNode live = crd("{type: object}");
        live.set("status", yaml(isEstablished ? ESTABLISHED : "{storedVersions: [v1]}"));

        assertThat(causes(live, patch("{spec: " + spec + "}"))).isEqualTo(cause == null ? List.of() : List.of(cause));
    }

    @Test
    void aWriteToTheStatusChecksOnlyTheAcceptedNames() {
        WriteRequest request = patch("{status: {acceptedNames: {plural: Widgets}, storedVersions: [v9]}}");

        assertThat(causes(crd("{type: object}"), request.through(Subresource.STATUS)))
                .containsExactly("status.acceptedNames.plural");
    }

    @Test
    void aGroupWithAVersionInItIsAFaultOfTheGroup() {
        ObjectNode crd = crd("{type: object}");
        crd.withObject("/spec").put("group", "example.com/v1");

        assertThat(HANDLER.validate(crd)).anyMatch(problem -> problem.toString().startsWith(".spec.group: "));
    }

    @Test
    void aCrdThatWasNeverStructuralNeedNotBecomeSo() {
        WriteRequest untyped = WriteRequest.of(Verb.UPDATE, crd("{minimum: 2}"), "me");

        assertThat(causes(crd("{minimum: 1}"), untyped)).isEmpty();
        assertThat(causes(crd("{type: integer}"), untyped))
                .containsExactly("spec.validation.openAPIV3Schema.properties[spec].type");
    }

    @Test
    void withoutTheCelModuleAWriteSaysThatRulesWereNotChecked() {
        ObjectNode withRule = crd("{type: object, x-kubernetes-validations: [{rule: '1 +'}]}");

        assertThat(write(null, WriteRequest.apply(withRule, "me")).warnings())
                .singleElement()
                .asString()
                .contains("CEL rules were not checked");
        assertThat(write(null, WriteRequest.apply(crd("{type: object}"), "me")).warnings())
                .isEmpty();
    }

    private static ObjectNode crd(String spec) {
        return yaml("""
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: widgets.example.com}
                spec:
                  group: example.com
                  scope: Namespaced
                  names: {kind: Widget, plural: widgets}
                  versions:
                  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: %s}}}}
                """.formatted(spec));
    }

    @Test
    void anEmptyMapOfDependenciesIsNotTakenForAnOldFault() {
        JsonNode live =
                write(null, WriteRequest.apply(crd("{type: object}"), "me")).object();

        assertThat(causes(live, WriteRequest.apply(crd("{type: object, dependencies: {}}"), "me")))
                .containsExactly("spec.validation.openAPIV3Schema.properties[spec].dependencies");
    }

    private static WriteRequest patch(String body) {
        return WriteRequest.of(Verb.MERGE_PATCH, yaml(body), "me").to(Target.of(crd("{}")));
    }

    private static List<String> causes(JsonNode live, WriteRequest request) {
        try {
            HANDLER.write(live, request);
            return List.of();
        } catch (RefusedException refusal) {
            assertThat(refusal.code()).isEqualTo(422);
            return refusal.causes().stream().map(RefusedException.Cause::field).toList();
        }
    }
}
