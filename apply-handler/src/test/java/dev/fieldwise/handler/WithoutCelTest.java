package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import dev.fieldwise.schema.Schemas;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

/** This module's tests have no {@code apply-cel} on their class path. */
class WithoutCelTest {
    private static final String CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: widgets.example.com}
            spec:
              group: example.com
              scope: Namespaced
              names: {plural: widgets, kind: Widget}
              versions:
              - name: v1
                served: true
                storage: true
                schema: {openAPIV3Schema: {type: object, x-kubernetes-validations: [%s]}}
            """;

    @Test
    void aWriteWarnsThatRulesWereNotRun() {
        assertThat(warnings("{rule: 'false'}, {rule: 'true'}"))
                .containsExactly("the schema's CEL rules were not run; add dev.fieldwise:apply-cel to the class path");
    }

    @Test
    void aKindWithoutRulesMissesNothing() {
        assertThat(warnings("")).isEmpty();
    }

    private static List<String> warnings(String rules) {
        ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes().with(Manifests.yaml(CRD.formatted(rules))));
        JsonNode widget = Manifests.yaml("{apiVersion: example.com/v1, kind: Widget, metadata: {name: x}}");
        return ((WriteResult.Written) handler.write(null, WriteRequest.apply(widget, "me"))).warnings();
    }
}
