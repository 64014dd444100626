package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;

/** This module's tests have no CEL on their class path. */
class UncheckedExpressionsTest {
    @Test
    void aWriteSaysOnceThatItsExpressionsWereNotChecked() {
        ObjectNode broken = deviceClass("selectors: [{cel: {expression: '1 +'}}, {cel: {expression: '2 +'}}]");

        assertThat(write(null, WriteRequest.apply(broken, "me")).warnings())
                .containsExactly(
                        ".spec.selectors[0].cel.expression: the object's CEL expressions were not checked; add dev.fieldwise:apply-cel to the class path");
    }

    @Test
    void anObjectWithoutExpressionsGetsNoWarning() {
        assertThat(write(null, WriteRequest.apply(deviceClass(""), "me")).warnings())
                .isEmpty();
    }

    private static ObjectNode deviceClass(String spec) {
        return yaml("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {" + spec + "}}");
    }
}
