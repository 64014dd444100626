package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** These hold on kube-apiserver too. */
class RolesTest {
    private static final String RBAC = "/apis/rbac.authorization.k8s.io/v1/";

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http admin = Http.toOursOrReference(SERVER);
    private final String namespace = "n" + UUID.randomUUID();
    private final String core = "/api/v1/namespaces/" + namespace;
    private final String rbac = RBAC + "namespaces/" + namespace;
    private Http robot = admin;

    @BeforeEach
    void createAccount() {
        admin.post("/api/v1/namespaces", "metadata: {name: " + namespace + "}");
        admin.post(core + "/serviceaccounts", "metadata: {name: robot}");
        robot = admin.withHeaders(
                "Authorization",
                "Bearer "
                        + admin.post(core + "/serviceaccounts/robot/token", "spec: {}")
                                .at("/status/token"));
    }

    @Test
    void anApplyThatCreatesNeedsBothVerbs() {
        String map = "{apiVersion: v1, kind: ConfigMap, metadata: {name: new}}";
        admin.post(core + "/configmaps", "metadata: {name: old}");
        grant("{apiGroups: [''], resources: [configmaps], verbs: [patch]}");

        assertThat(robot.send("PATCH", core + "/configmaps/old?fieldManager=a", Http.APPLY, map.replace("new", "old"))
                        .code())
                .isEqualTo(200);
        assertThat(robot.send("PATCH", core + "/configmaps/new?fieldManager=a", Http.APPLY, map)
                        .failure())
                .isEqualTo("403 Forbidden");
        grant("{apiGroups: [''], resources: [configmaps], verbs: [create], resourceNames: [new]}");
        assertThat(robot.send("PATCH", core + "/configmaps/new?fieldManager=a", Http.APPLY, map)
                        .code())
                .isEqualTo(201);
        assertThat(robot.post(core + "/configmaps", "metadata: {name: new}").code())
                .isEqualTo(403);
    }

    @Test
    void aListOfOneNameNeedsOnlyThatName() {
        grant("{apiGroups: [''], resources: [configmaps], verbs: [list], resourceNames: [a]}");

        assertThat(Stream.of(
                                "?fieldSelector=metadata.name%3Da",
                                "?fieldSelector=metadata.name!%3Da", "?fieldSelector=metadata.name%3Db", "")
                        .map(query -> robot.get(core + "/configmaps" + query).code()))
                .containsExactly(200, 403, 403, 403);
        assertThat(robot.get(core + "/secrets/a").body().path("message").asText())
                .isEqualTo(
                        "secrets \"a\" is forbidden: User \"system:serviceaccount:%s:robot\" cannot get resource \"secrets\" in API group \"\" in the namespace \"%s\"",
                        namespace, namespace);
    }

    @Test
    void theStockViewRoleReadsAllButSecrets() {
        admin.post(rbac + "/rolebindings", binding("v", "ClusterRole", "view"));
        Http.letCachesFill();

        assertThat(Stream.of(core + "/pods", core + "/secrets", "/api/v1/pods", core, "/apis")
                        .map(path -> robot.get(path).code()))
                .containsExactly(200, 403, 403, 200, 200);
    }

    @Test
    void nobodyHandsOutMoreThanTheyHaveWithoutALicence() {
        grant("{apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [create, patch]}");
        grant("{apiGroups: [''], resources: [pods, '*/status'], verbs: [get]}");
        BiFunction<String, String, Integer> create = (name, resource) -> robot.post(
                        rbac + "/roles",
                        "{metadata: {name: %s}, rules: [{apiGroups: [''], resources: ['%s'], verbs: [get]}]}"
                                .formatted(name, resource))
                .code();

        assertThat(List.of(
                        create.apply("a", "pods"),
                        create.apply("b", "services/status"),
                        create.apply("c", "secrets"),
                        create.apply("d", "*")))
                .containsExactly(201, 201, 403, 403);
        assertThat(Stream.of(
                                binding("a", "Role", "a"),
                                binding("b", "ClusterRole", "view"),
                                binding("c", "Role", "none"))
                        .map(each -> robot.post(rbac + "/rolebindings", each).code()))
                .containsExactly(201, 403, 404);
        admin.post(rbac + "/rolebindings", "{metadata: {name: big}, roleRef: {kind: ClusterRole, name: admin}}");
        assertThat(Stream.of("metadata: {finalizers: [example.com/a]}", "metadata: {labels: {a: b}}")
                        .map(patch -> robot.send("PATCH", rbac + "/rolebindings/big", Http.MERGE, patch)
                                .code()))
                .containsExactly(200, 403);

        grant("{apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate]}");
        grant(
                "{apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind], resourceNames: [view]}");
        assertThat(create.apply("c", "secrets")).isEqualTo(201);
        assertThat(Stream.of("view", "edit")
                        .map(role -> robot.post(rbac + "/rolebindings", binding(role, "ClusterRole", role))
                                .code()))
                .containsExactly(201, 403);
    }

    @Test
    void aRoleLetsOneImpersonateAndShowsInARulesReview() {
        String rule = "{apiGroups: [''], resources: [serviceaccounts], verbs: [impersonate], resourceNames: [other]}";
        grant(rule);
        Http as = admin.withHeaders("Impersonate-User", "system:serviceaccount:" + namespace + ":robot");
        String token =
                admin.post(core + "/serviceaccounts/robot/token", "spec: {}").at("/status/token");

        assertThat(Stream.of("other", "third")
                        .map(name -> admin.withHeaders(
                                        "Authorization",
                                        "Bearer " + token,
                                        "Impersonate-User",
                                        "system:serviceaccount:" + namespace + ":" + name)
                                .get("/apis")
                                .code()))
                .containsExactly(200, 403);
        assertThat(as.post(
                                "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews",
                                "spec: {namespace: " + namespace + "}")
                        .body()
                        .at("/status/resourceRules"))
                .contains(Http.yaml(rule));
    }

    private void grant(String rule) {
        String name = admin.post(rbac + "/roles", "{metadata: {generateName: r}, rules: [" + rule + "]}")
                .at("/metadata/name");
        admin.post(rbac + "/rolebindings", binding(name, "Role", name));
        Http.letCachesFill();
    }

    private static String binding(String name, String kind, String role) {
        return "{metadata: {name: %s}, roleRef: {kind: %s, name: %s}, subjects: [{kind: ServiceAccount, name: robot}]}"
                .formatted(name, kind, role);
    }
}
