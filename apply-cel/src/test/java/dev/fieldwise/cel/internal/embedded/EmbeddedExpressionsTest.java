package dev.fieldwise.cel.internal.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts in the tables are those of kube-apiserver 1.34.3. */
class EmbeddedExpressionsTest {
    private static final ApplyHandler HANDLER = ApplyHandler.of(Schemas.kubernetes());

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            true;  !('system:nodes' in request.userInfo.groups)
            true;  request.resource.resource == 'pods' && request.namespace != 'kube-system'
            false; request.uid != ''
            true;  namespaceObject == null || namespaceObject.metadata.labels.env == 'prod'
            false; namespaceObject.metadata.uid == ''
            true;  object.spec.containers.all(c, !c.?securityContext.?privileged.orValue(false))
            false; object.spec.enabled
            false; object.spec.?hostNetwork.orValue(false)
            true;  authorizer.group('').resource('pods').namespace('default').check('create').allowed()
            true;  authorizer.requestResource.fieldSelector('spec.nodeName=a').check('list').allowed()
            false; authorizer.group('').check('get').allowed()
            false; params != null
            false; cel.bind(x, object.spec, x.a == 1)
            false; object.metadata.name.matches('^[a-z+$')
            """)
    void aMatchConditionOfAWebhook(boolean isValid, String expression) {
        assertVerdict(isValid, webhook(expression), "webhooks[0].matchConditions[0].expression");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            true;  device.attributes['gpu.example.com'].healthy
            true;  device.attributes['a'].driverVersion.isGreaterThan(semver('1.0.0'))
            true;  device.capacity['a'].memory.compareTo(quantity('10Gi')) >= 0
            true;  cel.bind(g, device.attributes['a'], g.model == 'x' && g.index < 2)
            false; device.capacity['a'].memory == '10Gi'
            false; device.driver
            false; dyn(true)
            false; device.allowMultipleAllocations
            """)
    void aDeviceSelector(boolean isValid, String expression) {
        assertVerdict(isValid, deviceClass(expression), "spec.selectors[0].cel.expression");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            true;  object.spec.x == 1;      variables.a
            false; object.spec.x;           variables.a
            true;  [[true]];                variables.a[0][0]
            false; request.userInfo.groups; 1 in variables.a
            true;  request.userInfo;        variables.a.nothing == 1
            false; optional.of(true);       variables.a.value()
            false; true;                    has(variables.b)
            """)
    void aVariableKeepsOnlyAPlainType(boolean isValid, String variable, String validation) {
        ObjectNode policy = policy(validation);
        policy.withArray("/spec/variables").addObject().put("name", "a").put("expression", variable);

        assertVerdict(isValid, policy, "spec.validations[0].expression");
    }

    @Test
    void aVariableSeesOnlyThoseBeforeIt() {
        ObjectNode policy = policy("variables.b");
        policy.withArray("/spec/variables").addObject().put("name", "a").put("expression", "variables.b");
        policy.withArray("/spec/variables").addObject().put("name", "b").put("expression", "variables.a == 1");

        assertVerdict(false, policy, "spec.variables[0].expression");
    }

    @Test
    void aMessageCannotAskTheAuthorizer() {
        String reason = "authorizer.requestResource.check('a').reason()";
        ObjectNode policy = policy("true");
        policy.withObject("/spec/validations/0").put("messageExpression", reason);
        policy.withArray("/spec/auditAnnotations").addObject().put("key", "a").put("valueExpression", reason);

        assertVerdict(false, policy, "spec.validations[0].messageExpression");
    }

    @Test
    void aConstantThatFailsIsAnInternalErrorToTheServer() {
        assertThatThrownBy(() -> HANDLER.write(null, WriteRequest.apply(webhook("int('x') == 1"), "me")))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.causes())
                                .map(RefusedException.Cause::reason)
                                .containsExactly("InternalError"));
    }

    @Test
    void whatANewerServerStoredMayStay() {
        String sorted = "[2, 1].sort() == [1, 2]";
        for (ObjectNode live : List.of(webhook(sorted), deviceClass(sorted), policy(sorted))) {
            ObjectNode labelled = live.deepCopy();
            labelled.withObject("/metadata/labels").put("a", "b");

            assertThatThrownBy(() -> HANDLER.write(null, WriteRequest.apply(labelled, "me")))
                    .isInstanceOf(RefusedException.class);
            assertThat(HANDLER.write(live, WriteRequest.apply(labelled, "me").force(true)))
                    .isInstanceOf(WriteResult.Written.class);
        }
    }

    private static void assertVerdict(boolean isValid, JsonNode object, String field) {
        WriteRequest request = WriteRequest.apply(object, "me");
        if (isValid) {
            assertThat(HANDLER.write(null, request))
                    .isInstanceOfSatisfying(
                            WriteResult.Written.class,
                            written -> assertThat(written.warnings()).isEmpty());
        } else {
            assertThatThrownBy(() -> HANDLER.write(null, request))
                    .isInstanceOfSatisfying(
                            RefusedException.class,
                            refusal -> assertThat(refusal.causes())
                                    .map(cause -> cause.reason() + " " + cause.field())
                                    .containsExactly("FieldValueInvalid " + field));
        }
    }

    private static ObjectNode webhook(String condition) {
        return object("""
                {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration",
                 "metadata": {"name": "a"},
                 "webhooks": [{"name": "a.example.com", "sideEffects": "None", "admissionReviewVersions": ["v1"],
                               "clientConfig": {"service": {"namespace": "a", "name": "a"}},
                               "matchConditions": [{"name": "a", "expression": EXPRESSION}]}]}""", condition);
    }

    private static ObjectNode deviceClass(String selector) {
        return object("""
                {"apiVersion": "resource.k8s.io/v1", "kind": "DeviceClass", "metadata": {"name": "a"},
                 "spec": {"selectors": [{"cel": {"expression": EXPRESSION}}]}}""", selector);
    }

    private static ObjectNode policy(String validation) {
        return object("""
                {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy",
                 "metadata": {"name": "a"},
                 "spec": {"validations": [{"expression": EXPRESSION}],
                          "matchConstraints": {"resourceRules": [
                            {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["*"], "resources": ["pods"]}]}}}""", validation);
    }

    private static ObjectNode object(String template, String expression) {
        return (ObjectNode) JsonText.parse(
                template.replace("EXPRESSION", TextNode.valueOf(expression).toString()));
    }
}
