package dev.fieldwise.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The subresources that only one kind has, and the reviews. The expected answers are kube-apiserver's. */
class SubresourcesTest {
    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final String BUDGETS = "/apis/policy/v1/namespaces/default/poddisruptionbudgets";
    private static final String POD = """
            {metadata: {name: p, labels: {app: web}},
             spec: {containers: [{name: app, image: i, resources: {requests: {cpu: 1, ephemeral-storage: 1Gi}}}],
                    initContainers: [{name: init, image: i}, {name: side, image: i, restartPolicy: Always}]}}""";

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http http = new Http(SERVER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        resize              | containers: [{name: app, resources: {requests: {cpu: 2}}}]                 |
        resize              | initContainers: [{name: side, resources: {requests: {cpu: 2}}}]            |
        resize              | initContainers: [{name: init, resources: {requests: {cpu: 2}}}]            | Forbidden spec
        resize              | containers: [{name: app, resources: {requests: {ephemeral-storage: 2Gi}}}] | Forbidden spec
        resize              | containers: [{name: app, resources: {requests: {cpu: null, memory: 1Gi}}}] | Forbidden spec.containers[0].resources.requests
        resize              | containers: [{name: app, resources: {requests: {cpu: 0}}}]                 | Invalid spec
        resize              | containers: [{name: new, image: i}]                                        | Forbidden spec.containers
        ephemeralcontainers | ephemeralContainers: [{name: d, image: i, targetContainerName: app}]       |
        ephemeralcontainers | ephemeralContainers: [{name: app, image: i}]                               | Duplicate spec.ephemeralContainers[0].name
        ephemeralcontainers | ephemeralContainers: [{name: d, image: i, targetContainerName: z}]         | NotFound spec.ephemeralContainers[0].targetContainerName
        ephemeralcontainers | ephemeralContainers: [{name: d, image: i, ports: [{containerPort: 1}]}]    | Forbidden spec.ephemeralContainers[0].ports
        """)
    void aPodTakesOnlyWhatTheSubresourceIsFor(String subresource, String spec, @Nullable String cause) {
        http.post(PODS, POD);

        Http.Answer answer =
                patch(PODS + "/p/" + subresource, "{metadata: {labels: {app: other}}, spec: {" + spec + "}}");

        if (cause != null) {
            assertThat(answer.failure()).isEqualTo("422 Invalid, FieldValue" + cause);
        } else {
            assertThat(answer.at("/metadata/generation")).isEqualTo("2");
            assertThat(answer.at("/metadata/labels/app")).isEqualTo("web");
            assertThat(answer.body().findValuesAsText("subresource")).containsExactly(subresource);
        }
    }

    @Test
    void anEphemeralContainerStaysAsItIs() {
        http.post(PODS, POD);
        String path = PODS + "/p/ephemeralcontainers";
        patch(path, "{spec: {ephemeralContainers: [{name: d, image: i}]}}");

        assertThat(patch(path, "{spec: {ephemeralContainers: [{name: e, image: i}]}}")
                        .code())
                .isEqualTo(200);
        assertThat(Stream.of("[{name: d, image: j}]", "null")
                        .map(list -> patch(path, "{spec: {ephemeralContainers: " + list + "}}")
                                .failure()))
                .containsOnly("422 Invalid, FieldValueForbidden spec.ephemeralContainers");
    }

    @Test
    void aPodIsBoundOnce() {
        http.post(PODS, POD);
        String binding = "{metadata: {name: p, annotations: {a: b}}, target: {name: node}}";

        assertThat(http.post(PODS + "/p/binding?dryRun=All", binding).code()).isEqualTo(201);
        assertThat(http.post(PODS + "/p/binding", binding.replace("name: p", "name: p, uid: x"))
                        .failure())
                .isEqualTo("409 Conflict");
        assertThat(http.post("/api/v1/namespaces/default/bindings", binding).code())
                .isEqualTo(201);
        assertThat(http.post(PODS + "/p/binding", binding).failure()).isEqualTo("409 Conflict");
        assertThat(Stream.of("/spec/nodeName", "/metadata/annotations/a", "/status/conditions/0/type")
                        .map(http.get(PODS + "/p")::at))
                .containsExactly("node", "b", "PodScheduled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Pending | False | observedGeneration: 1                                        | 201 | 0
        Running | True  | observedGeneration: 1                                        | 429 | 0
        Running | True  | disruptionsAllowed: 2                                        | 429 | 2
        Running | True  | observedGeneration: 1, disruptionsAllowed: 2                 | 201 | 1
        Running | False | observedGeneration: 1, desiredHealthy: 1                     | 429 | 0
        Running | False | observedGeneration: 1, desiredHealthy: 1, currentHealthy: 1  | 201 | 0
        """)
    void anEvictionGoesByTheStatusOfTheBudget(String phase, String ready, String budget, int code, String left) {
        http.post(PODS, POD);
        patch(
                PODS + "/p/status",
                "{status: {phase: " + phase + ", conditions: [{type: Ready, status: '" + ready + "'}]}}");
        http.post(BUDGETS, "{metadata: {name: b}, spec: {selector: {matchLabels: {app: web}}}}");
        http.post(BUDGETS, "{metadata: {name: other}, spec: {selector: {matchLabels: {app: db}}}}");
        patch(BUDGETS + "/b/status", "{status: {" + budget + "}}");
        String eviction = "{apiVersion: policy/v1beta1, kind: Eviction, metadata: {name: p}}";

        assertThat(http.post(PODS + "/p/eviction?dryRun=All", eviction).code()).isEqualTo(code);
        assertThat(http.post(PODS + "/p/eviction", eviction).code()).isEqualTo(code);
        assertThat(http.get(PODS + "/p").code()).isEqualTo(code == 201 ? 404 : 200);
        assertThat(http.get(BUDGETS + "/b").at("/status/disruptionsAllowed")).isEqualTo(left);
    }

    @Test
    void aReviewKnowsWhoseTokenItIs() {
        String accounts = "/api/v1/namespaces/default/serviceaccounts";
        http.post(accounts, "{metadata: {name: a}}");
        String token = http.post(accounts + "/a/token", "{spec: {}}").at("/status/token");

        assertThat(http.post("/apis/authentication.k8s.io/v1/tokenreviews", "{spec: {token: " + token + "}}")
                        .at("/status/user/username"))
                .isEqualTo("system:serviceaccount:default:a");
        assertThat(http.post(accounts + "/none/token", "{spec: {}}").failure()).isEqualTo("404 NotFound");
        assertThat(http.post(accounts + "/a/token", "{spec: {boundObjectRef: {kind: ConfigMap, name: c}}}")
                        .failure())
                .isEqualTo("400 BadRequest");
    }

    @Test
    void aReviewOfAccessIsValidated() {
        String reviews = "/apis/authorization.k8s.io/v1/subjectaccessreviews";

        assertThat(http.post(reviews, "{spec: {resourceAttributes: {verb: get}}}")
                        .failure())
                .isEqualTo("422 Invalid, FieldValueInvalid spec.user");
        assertThat(http.get(reviews).failure()).isEqualTo("405 MethodNotAllowed");
    }

    @Test
    void anApprovalIsForGood() {
        String requests = "/apis/certificates.k8s.io/v1/certificatesigningrequests";
        String pem = """
                -----BEGIN CERTIFICATE REQUEST-----
                MIGOMEICAQAwDzENMAsGA1UEAwwEd2lyZTAqMAUGAytlcAMhAJlHrc62z4e5n8Gx
                Dgx1E2iis8uGzR1qhuvcm6Q2z94XoAAwBQYDK2VwA0EAbfJIBY1c2BlbjFcBho/A
                RqxKk+d/rp3ZYVgTkMS38E42M6SifgyCQ1NW04LDZ/1OYPyEX84vZBFtd4l7nw2X
                CQ==
                -----END CERTIFICATE REQUEST-----
                """;
        Http.Answer created = http.withHeaders("Impersonate-User", "bob", "Impersonate-Group", "system:masters")
                .post(
                        requests,
                        "{metadata: {name: r}, spec: {signerName: a.b/c, usages: [client auth], uid: forged, request: "
                                + Base64.getEncoder().encodeToString(pem.getBytes(UTF_8)) + "}}");
        assertThat(created.at("/spec/username") + created.at("/spec/uid")).isEqualTo("bob");
        Function<String, Http.Answer> decide =
                conditions -> patch(requests + "/r/approval", "{status: {conditions: [" + conditions + "]}}");
        String approved = "{type: Approved, status: 'True'}";
        String denied = "{type: Denied, status: 'True'}";

        assertThat(decide.apply(approved + ", " + denied).failure())
                .isEqualTo("422 Invalid, FieldValueInvalid status.conditions");
        assertThat(decide.apply(approved).at("/status/conditions/0/lastUpdateTime"))
                .isNotEmpty();
        assertThat(decide.apply(denied).failure()).isEqualTo("422 Invalid, FieldValueForbidden status.conditions");
    }

    @Test
    void aNamespaceGoesOnceItIsFinalized() {
        String namespace = "/api/v1/namespaces/ns";
        Function<String, Http.Answer> finalize = finalizers -> http.send(
                "PUT",
                namespace + "/finalize",
                "application/json",
                "{metadata: {name: ns}, spec: {finalizers: [" + finalizers + "]}}");
        http.post("/api/v1/namespaces", "{metadata: {name: ns}}");

        assertThat(finalize.apply("bare").failure()).isEqualTo("422 Invalid, FieldValueInvalid spec.finalizers[0]");
        assertThat(finalize.apply("a.b/c").code()).isEqualTo(200);
        http.delete(namespace);
        assertThat(http.get(namespace).at("/status/phase")).isEqualTo("Terminating");
        assertThat(finalize.apply("").code()).isEqualTo(200);
        assertThat(http.get(namespace).code()).isEqualTo(404);
    }

    private Http.Answer patch(String path, String body) {
        return http.send("PATCH", path, "application/strategic-merge-patch+json", body);
    }
}
