package dev.fieldwise.admission.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a policy may read that no recording can hold, since it differs from one cluster or user to the next. */
class UnknownToPoliciesTest {
    private static final String SERVICE =
            "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, ports: [{port: 80}]}}";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
        has(object.spec.clusterIP) && object.spec.clusterIP != 'None' ;
        object.metadata.uid != ''                                     ;
        object.spec.ports[0].port == 443                              ; ADMISSION_POLICY
        object.spec.ports[0].nodePort > 31000                         ; PARTLY_CHECKED
        request.userInfo.username == 'ci'                             ; UNKNOWN_USER
        request.userInfo.username == 'ci' || true                     ;
        authorizer.path('/').check('get').allowed()                   ; UNKNOWN_USER
        'team' in namespaceObject.metadata.labels                     ; UNKNOWN_OBJECTS
        """)
    void whatIsNotKnownIsNeitherPassedNorRefused(String expression, @Nullable Code code) {
        assertThat(under(expression).diagnose(yaml(SERVICE)))
                .extracting(Diagnostic::code)
                .isEqualTo(code == null ? List.of() : List.of(code));
    }

    @Test
    void aNamedUserIsJudged() {
        ApplyHandler handler = under("request.userInfo.username == 'ci'");
        WriteRequest request = WriteRequest.apply(yaml(SERVICE), "ci");

        assertThat(handler.write(null, request.by(UserInfo.impersonated("ci", List.of()))))
                .isInstanceOf(WriteResult.Written.class);
        assertThatThrownBy(() -> handler.write(null, request.by(UserInfo.impersonated("guest", List.of()))))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("the ValidatingAdmissionPolicy rule");
    }

    private static ApplyHandler under(String expression) {
        JsonNode policy = yaml("""
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {name: rule}
        spec:
          matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [services]}]}
          validations: [{expression: "%s"}]
        """.formatted(expression));
        JsonNode binding = yaml("""
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicyBinding
        metadata: {name: rule}
        spec: {policyName: rule, validationActions: [Deny]}
        """);
        return ApplyHandler.builder(Schemas.kubernetes())
                .cluster(ClusterView.including(List.of(policy, binding)))
                .build();
    }

    private static JsonNode yaml(String text) {
        return new ManifestReader(System.err::println).read("test", text).get(0).value();
    }
}
