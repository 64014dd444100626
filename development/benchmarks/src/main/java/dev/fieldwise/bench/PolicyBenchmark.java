package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Preview;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestReader;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code image} case in a cluster with 60 validating policies, each the size of those in the common libraries. */
@State(Scope.Thread)
public class PolicyBenchmark {
    private static final int POLICIES = 60;
    private static final String POLICY = """
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {name: policy-NUMBER}
        spec:
          matchConstraints:
            resourceRules:
              - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
              - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [RESOURCE, daemonsets]}
          matchConditions:
            - {name: not-exempt, expression: "!('exempt-NUMBER' in object.metadata.?labels.orValue({}))"}
          variables:
            - {name: pod, expression: "object.kind == 'Pod' ? object.spec : object.spec.template.spec"}
            - {name: containers, expression: "variables.pod.containers + variables.pod.?initContainers.orValue([])"}
          validations:
            - expression: >-
                variables.containers.all(c, !c.image.matches('^registry-NUMBER[.].*:latest$') &&
                  (!has(c.securityContext) || !has(c.securityContext.capabilities) ||
                    c.securityContext.capabilities.?add.orValue([]).all(name, name != 'CAP_NUMBER')))
              messageExpression: "object.metadata.name + ' breaks rule NUMBER'"
            - expression: >-
                variables.containers.all(c, c.?env.orValue([]).all(e, !e.name.startsWith('SECRET_NUMBER'))) &&
                  variables.pod.?volumes.orValue([]).all(v, !has(v.hostPath) || v.hostPath.path != '/NUMBER')
        ---
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicyBinding
        metadata: {name: binding-NUMBER}
        spec: {policyName: policy-NUMBER, validationActions: [Deny]}
        """;

    /** What the policies are for. */
    @Param({"deployments", "statefulsets"})
    public String resource = "";

    private final Case work = Case.named("image");
    private ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes());

    @Setup
    public void check() {
        List<JsonNode> objects = new ArrayList<>();
        for (int number = 0; number < POLICIES; number++) {
            new ManifestReader(System.err::println)
                    .read("policy", POLICY.replace("NUMBER", "" + number).replace("RESOURCE", resource))
                    .forEach(document -> objects.add(document.value()));
        }
        handler = ApplyHandler.builder(Schemas.kubernetes())
                .cluster(ClusterView.including(objects))
                .build();
        Bench.check(previewUnderPolicies().diagnostics().isEmpty(), "no policy objects");
        ObjectNode breach = work.config().deepCopy();
        breach.withObject("/spec/template/spec/containers/0").put("image", "registry-59.example.com/web:latest");
        Bench.check(
                handler.preview(work.live(), breach, Case.MANAGER).diagnostics().stream()
                                .anyMatch(Diagnostic::isRefusal)
                        == resource.equals("deployments"),
                "the last policy runs");
    }

    @Benchmark
    public Preview previewUnderPolicies() {
        return handler.preview(work.live(), work.config(), Case.MANAGER);
    }
}
