package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.deployment;
import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** The vectors hold the codes. These hold the messages, which must say whose leftover is in the way. */
class RefusalsTest {
    private static final String APP = ".spec.template.spec.containers[name=\"app\"]";

    @Test
    void theOtherSideOfAOneOf() {
        JsonNode live = apply(null, web("env: [{name: E, value: hunter2}]", ""), "helm");
        assertThat(
                        refusal(
                                live,
                                deployment(
                                        "template: {spec: {containers: [{name: app, env: [{name: E, valueFrom: {secretKeyRef: {name: s, key: k}}}]}]}}")))
                .contains("only one of value and valueFrom", APP + ".env[name=\"E\"].value is owned by \"helm\"")
                .doesNotContain("hunter2");
    }

    @Test
    void aDefaultThatNobodyOwns() {
        assertThat(refusal(apply(null, web("", ""), "me"), web("", "strategy: {type: Recreate}")))
                .isEqualTo(
                        ".spec.strategy.rollingUpdate: may not be set when the type is Recreate; it is owned by nobody, so no apply prunes it");
    }

    @Test
    void anItemThatOutlivesItsRequiredField() {
        JsonNode live = apply(
                apply(null, web("", ""), "me"),
                deployment("template: {spec: {containers: [{name: app, tty: true}]}}"),
                "debugger");
        JsonNode renamed = yaml(web("", "").toString().replace("\"name\":\"app\"", "\"name\":\"main\""));
        assertThat(refusal(live, renamed))
                .isEqualTo(APP + ".image: a value is required; " + APP + " is owned by \"debugger\"");
    }

    @Test
    void aPortWithoutAName() {
        String service = "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [%s]}}";
        assertThat(refusal(
                        apply(null, yaml(service.formatted("{port: 80}")), "helm"),
                        yaml(service.formatted("{port: 81, name: b}"))))
                .endsWith("needs a name; .spec.ports[port=80,protocol=\"TCP\"] is owned by \"helm\"");
    }

    @Test
    void anImmutableField() {
        assertThat(refusal(apply(null, web("", ""), "helm"), deployment("selector: {matchLabels: {app: other}}")))
                .startsWith(".spec.selector: field is immutable")
                .endsWith("it is owned by \"helm\"");
    }

    private static String refusal(JsonNode live, JsonNode config) {
        RefusedException refusal = catchThrowableOfType(
                RefusedException.class,
                () -> HANDLER.write(live, WriteRequest.apply(config, "me").force(true)));
        assertThat(refusal.code()).isEqualTo(422);
        return refusal.getMessage();
    }
}
