package dev.fieldwise.server;

import static dev.fieldwise.server.Http.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.kubernetes.client.Config;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Impersonation and the reviews. The expected answers are those of kube-apiserver with RBAC and only its stock roles. */
class AccessTest {
    private static final String AUTHENTICATION = "/apis/authentication.k8s.io/v1/";
    private static final String AUTHORIZATION = "/apis/authorization.k8s.io/v1/";
    private static final String ACCOUNTS = "/api/v1/namespaces/default/serviceaccounts";
    private static final String PODS = "resourceAttributes: {verb: list, resource: pods, namespace: default}";

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http http = new Http(SERVER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        User=                                    | {username: admin, uid: admin, groups: [system:masters, system:authenticated]}
        User=admin                               | {username: admin, groups: [system:authenticated]}
        User=bob User=al Uid=7 Group=g Group=a,b | {username: bob, uid: '7', groups: [g, 'a,b', system:authenticated]}
        User=bob Extra-A%2fB=p Extra-a%2fb=q     | {username: bob, groups: [system:authenticated], extra: {a/b: [p, q]}}
        User=bob Extra-b%zz=p Extra-a+b%41=q     | {username: bob, groups: [system:authenticated], extra: {b%zz: [p], a+bA: [q]}}
        User=bob Group=system:authenticated      | {username: bob, groups: [system:authenticated]}
        User=system:serviceaccount:ns:a          | {username: 'system:serviceaccount:ns:a', groups: [system:serviceaccounts, 'system:serviceaccounts:ns', system:authenticated]}
        User=system:serviceaccount:ns:a Group=g  | {username: 'system:serviceaccount:ns:a', groups: [g, system:authenticated]}
        User=system:serviceaccount:NS:a          | {username: 'system:serviceaccount:NS:a', groups: [system:authenticated]}
        User=system:anonymous Group=system:masters                 | {username: system:anonymous, groups: [system:masters, system:unauthenticated]}
        User=bob Group=system:unauthenticated Group=system:masters | {username: bob, groups: [system:unauthenticated, system:masters]}
        """)
    void aClientIsWhomItImpersonates(String headers, String user) {
        assertThat(review(as(headers), AUTHENTICATION + "selfsubjectreviews", "{}")
                        .path("userInfo"))
                .isEqualTo(yaml(user));
    }

    /** kube-apiserver answers 500. */
    @ParameterizedTest
    @CsvSource({"Group=g", "Uid=1", "Extra-a=b", "User= Group=g"})
    void impersonationNeedsAUser(String headers) {
        assertThat(as(headers).get(Http.MAPS).failure()).isEqualTo("400 BadRequest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        User=bob                      | /apis/apps/v1                   | 200 | nonResourceAttributes: {verb: get, path: /apis/apps/v1}
        User=bob                      | /healthz/ping                   | 403 | nonResourceAttributes: {verb: get, path: /healthz/ping}
        User=bob                      | /api/v1/namespaces/default/pods | 403 | PODS
        User=bob                      | /api/v1/watch/pods?timeoutSeconds=1 | 403 | resourceAttributes: {verb: watch, resource: pods}
        User=bob                      | /apis/none/v1/things/x          | 403 | resourceAttributes: {verb: get, group: none, resource: things}
        User=bob Group=system:masters | /api/v1/namespaces/default/pods | 200 | PODS
        """)
    void aReviewOfAccessSaysWhatTheRequestGets(String headers, String path, int code, String attributes) {
        Http client = as(headers);
        String spec = "{spec: {" + attributes.replace("PODS", PODS) + "}}";

        assertThat(client.get(path).code()).isEqualTo(code);
        assertThat(review(client, AUTHORIZATION + "selfsubjectaccessreviews", spec)
                        .path("allowed")
                        .asText())
                .isEqualTo(String.valueOf(code == 200));
    }

    @Test
    void aForbiddenWriteIsNotMade() {
        http.post(Http.MAPS, "{metadata: {name: a}}");

        assertThat(as("User=bob").post(Http.MAPS, "{metadata: {name: b}}").failure())
                .isEqualTo("403 Forbidden");
        assertThat(as("User=bob").delete(Http.MAPS + "/a").body().path("details"))
                .isEqualTo(yaml("{name: a, kind: configmaps}"));
        assertThat(http.get(Http.MAPS).names()).containsExactly("a");
        assertThat(as("User=system:anonymous").get("/api").code()).isEqualTo(403);
        assertThat(as("User=system:anonymous").get("/version").code()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        subjectaccessreviews                         | user: admin              | false
        subjectaccessreviews                         | groups: [system:masters] | true
        namespaces/default/localsubjectaccessreviews | user: bob                | false
        namespaces/default/localsubjectaccessreviews | groups: [system:masters] | true
        """)
    void aReviewOfAnotherGoesByItsGroups(String path, String subject, boolean isAllowed) {
        assertThat(review(http, AUTHORIZATION + path, "{spec: {" + subject + ", " + PODS + "}}"))
                .isEqualTo(yaml("allowed: " + isAllowed));
    }

    @Test
    void aReviewNamesTheBindingThatAllows() {
        http.post(
                        "/apis/rbac.authorization.k8s.io/v1/namespaces/default/rolebindings",
                        "{metadata: {name: b}, roleRef: {kind: ClusterRole, name: view}, subjects: [{kind: User, name: bob}]}")
                .at("");

        assertThat(review(http, AUTHORIZATION + "subjectaccessreviews", "{spec: {user: bob, " + PODS + "}}")
                        .path("reason")
                        .asText())
                .contains("RoleBinding default/b of ClusterRole \"view\"");
    }

    @Test
    void theRulesAreThoseOfTheClient() {
        String path = AUTHORIZATION + "selfsubjectrulesreviews";
        String spec = "{spec: {namespace: default}}";

        assertThat(review(as("User=bob"), path, spec).path("resourceRules")).isEqualTo(yaml("""
                - {verbs: [create], apiGroups: [authorization.k8s.io], resources: [selfsubjectaccessreviews, selfsubjectrulesreviews]}
                - {verbs: [create], apiGroups: [authentication.k8s.io], resources: [selfsubjectreviews]}"""));
        assertThat(review(http, path, spec).path("nonResourceRules"))
                .contains(yaml("{verbs: ['*'], nonResourceURLs: ['*']}"));
    }

    @Test
    void onlyATokenOfTheServerIsAuthenticated() {
        String own = Config.fromKubeconfig(SERVER.kubeconfig().toFile()).getAutoOAuthToken();
        JsonNode refused = yaml("{user: {}, error: invalid bearer token}");

        assertThat(reviewToken(own, "").at("/user/username").asText()).isEqualTo("admin");
        assertThat(reviewToken(own, "other")).isEqualTo(refused);
        assertThat(reviewToken("anything", "")).isEqualTo(refused);
        assertThat(reviewToken("a.b.c", "")).isEqualTo(refused);
    }

    @Test
    void aServiceAccountsTokenHoldsOnlyAsIssued() {
        http.post(ACCOUNTS, "{metadata: {name: a}}");
        String token = issue("{audiences: [one, two]}");

        assertThat(reviewToken(token, "three, two").path("audiences")).isEqualTo(yaml("[two]"));
        assertThat(reviewToken(token, "").has("authenticated")).isFalse();
        assertThat(reviewToken(token.replaceFirst("[^.]+$", "AAAA"), "two").has("authenticated"))
                .isFalse();
        http.delete(ACCOUNTS + "/a");
        http.post(ACCOUNTS, "{metadata: {name: a}}");
        assertThat(reviewToken(token, "two").has("authenticated")).isFalse();
    }

    @Test
    void aServiceAccountIsKnownAndHasNoRights() {
        http.post(ACCOUNTS, "{metadata: {name: a}}");
        http.post("/api/v1/namespaces/default/secrets", "{metadata: {name: s}}");
        String token = issue("{boundObjectRef: {apiVersion: v1, kind: Secret, name: s}}");
        Http account = http.withHeaders("Authorization", "Bearer " + token);

        assertThat(review(account, AUTHENTICATION + "selfsubjectreviews", "{}").path("userInfo"))
                .isEqualTo(reviewToken(token, "").path("user"));
        assertThat(account.get(Http.MAPS).code()).isEqualTo(403);
        assertThat(http.withHeaders("Authorization", "Bearer " + token, "Impersonate-User", "bob")
                        .get("/api")
                        .code())
                .isEqualTo(403);
        http.delete("/api/v1/namespaces/default/secrets/s");
        assertThat(account.get("/api").code()).isEqualTo(401);
    }

    /** Each word, such as {@code User=bob}, is a header that begins with {@code Impersonate-}. */
    private Http as(String headers) {
        return http.withHeaders(Stream.of(headers.split(" "))
                .flatMap(header -> Stream.of(("Impersonate-" + header).split("=", 2)))
                .toArray(String[]::new));
    }

    private String issue(String spec) {
        return http.post(ACCOUNTS + "/a/token", "{spec: " + spec + "}").at("/status/token");
    }

    private JsonNode reviewToken(String token, String audiences) {
        return review(
                http,
                AUTHENTICATION + "tokenreviews",
                "{spec: {token: " + token + ", audiences: [" + audiences + "]}}");
    }

    private static JsonNode review(Http client, String path, String body) {
        Http.Answer answer = client.post(path, body);
        assertThat(answer.code()).as("%s", answer.body()).isEqualTo(201);
        return answer.body().path("status");
    }
}
