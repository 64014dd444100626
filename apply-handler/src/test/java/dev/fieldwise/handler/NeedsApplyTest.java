package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.deployment;
import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.withoutManagedFields;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeedsApplyTest {
    private static final String POD_SPEC = "/spec/template/spec";

    @Test
    void isTrueWheneverARecordedApplyChangedTheObject() {
        Map<JsonNode, ApplyHandler> handlers = new HashMap<>();
        List<ObjectNode> requests = Corpus.scenarios().stream()
                .flatMap(scenario -> scenario.steps().stream())
                .filter(step -> step.expected().path("changed").asBoolean()
                        || step.expected().has("conflicts"))
                .map(Step::request)
                .filter(request -> request.path("op").asText().equals("apply") && !request.has("subresource"))
                // In another version, a recording counts the same object as changed.
                .filter(request -> request.at("/live/apiVersion").equals(request.at("/input/apiVersion")))
                .toList();

        assertThat(requests).hasSizeGreaterThan(1000).allSatisfy(request -> {
            ApplyHandler handler = handlers.computeIfAbsent(
                    request.path("crd"),
                    crd -> crd.isObject() ? ApplyHandler.of(Schemas.kubernetes().with(crd)) : HANDLER);
            for (JsonNode live : List.of(request.get("live"), withoutManagedFields(request.get("live")))) {
                try {
                    assertThat(handler.preview(
                                            live,
                                            request.get("input"),
                                            request.path("manager").asText())
                                    .needsApply())
                            .isTrue();
                } catch (RefusedException refused) {
                    assertThat(refused.code()).isIn(422, 500);
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {hostnameOverride: web}                            | HostnameOverride
        {volumes: [{name: v, image: {reference: 'v:1'}}]}  | ImageVolume
        """)
    void doubtsWhatAClosedGateDrops(String gated, String gate) {
        ObjectNode config = web("", "");
        config.withObject(POD_SPEC).setAll(yaml(gated));
        ObjectNode live = apply(null, web("", ""), "me");

        Preview preview = HANDLER.preview(live, config, "me");

        assertThat(preview.needsApply()).isTrue();
        assertThat(preview.warnings()).singleElement().asString().contains(gate);
        assertThat(preview.reason()).contains(gate);
    }

    @Test
    void doubtsALiveObjectWithoutManagedFields() {
        JsonNode live = withoutManagedFields(apply(null, web("env: [{name: A}]", ""), "me"));

        Preview preview = HANDLER.preview(live, web("", ""), "me");

        assertThat(preview.changesContent()).isFalse();
        assertThat(preview.doubts()).singleElement().asString().contains("no managedFields");
    }

    @Test
    void doubtsAKindWithoutASchema() {
        ObjectNode config = yaml("{apiVersion: example.com/v1, kind: Gadget, metadata: {name: g}, spec: {a: b}}");

        assertThat(HANDLER.preview(apply(null, config, "me"), config, "me").doubts())
                .singleElement()
                .asString()
                .contains("no schema");
    }

    @Test
    void doubtsAnUnknownFieldOfTheLiveObjectUnlessItIsInTheStatus() {
        ObjectNode config = web("", "");
        ObjectNode live = apply(null, config, "me");
        live.withObject("/status").put("newer", 1);
        assertThat(HANDLER.preview(live, config, "me"))
                .matches(preview -> !preview.needsApply() && preview.warnings().size() == 1);

        live.withObject("/spec/selector").put("newer", 1);
        assertThat(HANDLER.preview(live, config, "me").reason())
                .startsWith(".spec.selector.newer: this field of the live object");
    }

    @Test
    void aNewTimeThatMovesTheEntryIsAWrite() {
        ObjectNode config = web("resources: {limits: {cpu: '0.5'}}", "");
        ObjectNode alone = apply(null, config, "me");
        JsonNode shared = apply(alone, deployment("replicas: 2"), "scaler");

        assertThat(HANDLER.preview(alone, config, "me").reason()).isEqualTo("nothing would change");
        assertThat(HANDLER.preview(shared, config, "me").reason()).contains("the same content again");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        selfLink: a                      | true  | true
        selfLink: null                   | false | true
        deletionTimestamp: null          | false | true
        deletionGracePeriodSeconds: null | false | true
        labels: {a: null}                | false | true
        creationTimestamp: null          | false | false
        """)
    void metadataThatIsNeverStoredMovesTheTime(String metadata, boolean ofBuiltIn, boolean ofCustom) {
        ApplyHandler handler = withGadgets("{type: string}");
        String rest = "metadata: {name: same, " + metadata + "}}";

        assertThat(Stream.of(
                        yaml("{apiVersion: v1, kind: ConfigMap, data: {a: b}, " + rest),
                        yaml("{apiVersion: example.com/v1, kind: Gadget, a: b, " + rest)))
                .map(config -> {
                    WriteResult created = handler.write(null, WriteRequest.apply(config, "me"));
                    return handler.preview(((WriteResult.Written) created).object(), config, "me")
                            .needsApply();
                })
                .containsExactly(ofBuiltIn, ofCustom);
    }

    @Test
    void anotherSpellingTakesASharedField() {
        ObjectNode config = web("resources: {limits: {cpu: '0.5'}}", "");
        JsonNode shared = apply(apply(null, config, "me"), web("resources: {limits: {cpu: 500m}}", ""), "other");

        assertThat(HANDLER.preview(shared, config, "me").reason()).isEqualTo("ownership would change");
    }

    @Test
    void doubtsEveryFaultOfValidation() {
        ObjectNode live = apply(null, web("", ""), "me");
        ObjectNode otherSelector = web("", "");
        otherSelector.withObject("/spec/selector/matchLabels").put("tier", "a");
        otherSelector.withObject("/spec/template/metadata/labels").put("tier", "a");

        for (ObjectNode config : List.of(
                otherSelector, web("livenessProbe: {}", ""), web("env: [{name: A, valueFrom: {fieldRef: {}}}]", ""))) {
            assertThat(HANDLER.preview(live, config, "me").doubts())
                    .isNotEmpty()
                    .allMatch(doubt -> doubt.startsWith("a stock cluster would refuse .spec."));
        }
        assertThat(HANDLER.preview(live, web("", "replicas: -1"), "me").reason())
                .startsWith(".spec.replicas would change; a stock cluster would refuse .spec.replicas: ");
    }

    @Test
    void doubtsABasicFaultThatATrimmedLiveObjectHasAlready() {
        ObjectNode probed = web("livenessProbe: {tcpSocket: {port: 80}}", "");
        ObjectNode live = apply(apply(null, probed, "other"), web("", ""), "me");
        live.withObject(POD_SPEC + "/containers/0/livenessProbe").remove("tcpSocket");

        assertThat(HANDLER.preview(live, web("", "replicas: 3"), "me").reason())
                .startsWith(".spec.replicas would change; a stock cluster would refuse");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {type: string, format: date}     | soon
        {type: string, format: duration} | soon
        {type: number, maximum: 1}       | 2
        {type: number, multipleOf: 0.5}  | 2
        """)
    void theSameForCustomKinds(String schema, String value) {
        ApplyHandler handler = withGadgets(schema);
        ObjectNode config = yaml("{apiVersion: example.com/v1, kind: Gadget, metadata: {name: g}, a: " + value + "}");

        assertThat(handler.preview(null, config, "me").reason()).contains("would refuse .a: ");
    }

    @Test
    void doubtsAVersionThatLacksWhatAnotherMayStore() {
        String version = """
                %1$s: {type: object, properties: {apiVersion: {type: string}, kind: {type: string}, metadata: {type: object}, %2$s},
                  x-kubernetes-group-version-kind: [{group: example.com, version: %1$s, kind: Gadget}]}""";
        ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes()
                .with(yaml("{openapi: 3.0.0, components: {schemas: {"
                        + version.formatted("v1", "a: {type: string}") + ", "
                        + version.formatted("v2", "a: {type: string}, b: {type: string}") + "}}}")));
        Function<String, Preview> repeated = apiVersion -> {
            ObjectNode config = yaml("{apiVersion: " + apiVersion + ", kind: Gadget, metadata: {name: g}, a: x}");
            return handler.preview(
                    ((WriteResult.Written) handler.write(null, WriteRequest.apply(config, "me"))).object(),
                    config,
                    "me");
        };

        assertThat(repeated.apply("example.com/v1").reason()).contains("which one is stored");
        assertThat(repeated.apply("example.com/v2").needsApply()).isFalse();
    }

    @Test
    void aReasonQuotesNoValue() {
        JsonNode live =
                apply(null, yaml("{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {key: old}}"), "me");

        Preview preview = HANDLER.preview(
                live, yaml("{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {key: hunter2}}"), "me");

        assertThat(preview.reason()).isEqualTo(".data.key would change");
    }

    private static ApplyHandler withGadgets(String schemaOfA) {
        return ApplyHandler.of(Schemas.kubernetes().with(yaml("""
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gadgets.example.com},
                 spec: {group: example.com, scope: Cluster, names: {kind: Gadget, plural: gadgets}, versions: [
                   {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: %s}}}}]}}
                """.formatted(schemaOfA))));
    }
}
