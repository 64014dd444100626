package dev.fieldwise.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.access.Authorizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server for an API of the builder's, with its users. */
class OwnControlPlaneTest {
    private static final Path CRD = Path.of("../examples/widget-crd.yaml");
    private static final String WIDGETS = "/apis/example.com/v1/namespaces/default/widgets";
    private static final String DEFINITION =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com";

    @Test
    void servesOnlyItsOwnKindsAndNamespaces() throws IOException {
        try (ApplyServer server = ApplyServer.builder().crd(CRD).onlyOwnKinds().start()) {
            Http http = new Http(server);

            assertThat(http.get("/apis").body().path("groups").findValuesAsText("name"))
                    .containsExactly("example.com");
            assertThat(http.get("/api/v1").body().findValuesAsText("name"))
                    .allMatch(name -> name.startsWith("namespaces"));
            assertThat(http.get("/openapi/v3").body().path("paths").fieldNames())
                    .toIterable()
                    .containsOnly("api/v1", "apis/example.com/v1");
            assertThat(http.get("/api/v1/namespaces").names()).containsExactly("default");
            assertThat(http.post(WIDGETS, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}")
                            .code())
                    .isEqualTo(201);
            assertThat(List.of(http.get(Http.MAPS), http.get(DEFINITION))).allMatch(answer -> answer.code() == 404);
        }
    }

    @Test
    void clusterScopedKindsNeedNoNamespaces() throws IOException {
        JsonNode crd = Http.yaml(Files.readString(CRD).replace("Namespaced", "Cluster"));
        try (ApplyServer server = ApplyServer.builder().crd(crd).onlyOwnKinds().start()) {
            assertThat(new Http(server).get("/api").body().path("versions")).isEmpty();
            assertThat(new Http(server).get("/api/v1/namespaces").code()).isEqualTo(404);
        }
    }

    @Test
    void noClientChangesOrDeletesTheBuildersCrd() throws IOException {
        try (ApplyServer server = ApplyServer.builder().crd(CRD).start()) {
            Http http = new Http(server)
                    .withHeaders("Impersonate-User", "system:apiserver", "Impersonate-Group", "system:masters");

            assertThat(List.of(
                            http.send("PATCH", DEFINITION, Http.MERGE, "{spec: {names: {shortNames: [wi]}}}"),
                            http.send("PATCH", DEFINITION + "/status", Http.MERGE, "{status: {conditions: []}}"),
                            http.delete(DEFINITION),
                            http.delete(DEFINITION.replace("/widgets.example.com", ""))))
                    .allMatch(answer -> answer.code() == 403);
            assertThat(http.send("PATCH", DEFINITION + "?fieldManager=helm", Http.APPLY, Files.readString(CRD))
                            .code())
                    .as("the same again")
                    .isEqualTo(200);
        }
    }

    @Test
    void itsUsersAreAuthorizedAndReachThePlugins() throws IOException {
        List<String> seen = new CopyOnWriteArrayList<>();
        AdmissionPlugin.Validating plugin = new AdmissionPlugin.Validating() {
            @Override
            public String name() {
                return "witness";
            }

            @Override
            public List<Problem> validate(Review review) {
                seen.add("admit " + requireNonNull(review.user()).groups());
                return List.of();
            }
        };
        try (ApplyServer server = ApplyServer.builder()
                .crd(CRD)
                .authenticator(
                        token -> Optional.of(UserInfo.of("ci", "robots")).filter(unused -> token.equals("right")))
                .authorizer((user, wanted) -> {
                    seen.add(user.username() + " " + wanted.verb());
                    return switch (wanted.verb()) {
                        case "create", "list" -> Authorizer.Decision.ALLOW;
                        case "watch" -> Authorizer.Decision.DENY;
                        default -> Authorizer.Decision.NO_OPINION;
                    };
                })
                .hooks(handler -> handler.admission(plugin))
                .start()) {
            Http ci = new Http(server).withHeaders("Authorization", "Bearer right");

            assertThat(ci.post(WIDGETS, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}")
                            .code())
                    .isEqualTo(201);
            assertThat(ci.get(WIDGETS).names()).containsExactly("w");
            assertThat(ci.get("/apis").code()).isEqualTo(200);
            assertThat(ci.delete(WIDGETS + "/w").code()).isEqualTo(403);
            assertThat(new Http(server).get(WIDGETS + "?watch=true").code()).isEqualTo(403);
            assertThat(new Http(server)
                            .withHeaders("Authorization", "Bearer wrong")
                            .get(WIDGETS)
                            .code())
                    .isEqualTo(401);
            assertThat(seen)
                    .containsExactly(
                            "ci create",
                            "admit [robots, system:authenticated]",
                            "ci list",
                            "ci get",
                            "ci delete",
                            "admin watch");
        }
    }

    @Test
    void anAuthenticatorNeedsTls() {
        assertThatThrownBy(ApplyServer.builder().plainHttp().authenticator(token -> Optional.empty())::start)
                .hasMessageContaining("needs TLS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        type: object                                                                                 | no schema has an x-kubernetes-group-version-kind
        type: object, x-kubernetes-group-version-kind: [{group: example.com, version: v1, kind: Topic}] | Topic.example.com has no path
        """)
    void aDocumentThatServesNothingSaysWhy(String topic, String reason) {
        Schemas schemas = Schemas.kubernetes()
                .with(Http.yaml("{openapi: 3.0.3, components: {schemas: {Topic: {" + topic + "}}}}"));

        assertThatThrownBy(() -> ApplyServer.builder().schemas(schemas))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }
}
