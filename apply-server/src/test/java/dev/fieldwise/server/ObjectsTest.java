package dev.fieldwise.server;

import static dev.fieldwise.server.Http.APPLY;
import static dev.fieldwise.server.Http.MAPS;
import static dev.fieldwise.server.Http.MERGE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Schemas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The codes, reasons and causes here are those that kube-apiserver gives to the same requests. */
@ExtendWith(ApplyServerExtension.class)
class ObjectsTest {
    private static final String MAP = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: %s}}";
    private static final String DEPLOYMENTS = "/apis/apps/v1/namespaces/default/deployments";
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final String CRD = """
            {metadata: {name: ws.example.com}, spec: {group: example.com, scope: Namespaced, names: {kind: W, plural: ws}, versions: [
              {name: v1beta1, served: true, storage: true, schema: &s {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}},
              {name: v1, served: true, storage: false, schema: *s}]}}""";

    private Http http;

    @BeforeEach
    void applyOneObject(ApplyServer server) {
        http = new Http(server);
        assertThat(http.send("PATCH", MAPS + "/a?fieldManager=m", APPLY, MAP.formatted("v"))
                        .code())
                .isEqualTo(201);
    }

    // spotless:off
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        PATCH  | /a?fieldManager=o       | apply-patch+yaml        | {apiVersion: v1, kind: ConfigMap, data: {k: w}} | 409 Conflict, FieldManagerConflict .data.k
        PATCH  | /a                      | apply-patch+yaml        | {}                                         | 422 Invalid, FieldValueRequired fieldManager
        PATCH  | /a?force=true           | merge-patch+json        | {}                                         | 422 Invalid, FieldValueForbidden force
        PATCH  | /a?dryRun=yes           | merge-patch+json        | {}                                         | 422 Invalid, FieldValueNotSupported dryRun
        PATCH  | /gone                   | merge-patch+json        | {}                                         | 404 NotFound
        PATCH  | /a                      | json                    | {}                                         | 415 UnsupportedMediaType
        POST   | ?                       | cbor                    | {}                                         | 415 UnsupportedMediaType
        POST   | ?                       | json                    | {metadata: {name: a}}                      | 409 AlreadyExists
        POST   | ?                       | json                    | {}                                         | 422 Invalid, FieldValueRequired metadata.name
        POST   | ?                       | json                    | {metadata: {name: B, labels: {a: b c}}}    | 422 Invalid, FieldValueInvalid metadata.labels, FieldValueInvalid metadata.name
        POST   | ?fieldValidation=Strict | json                    | {metadata: {name: b}, foo: 1}              | 400 BadRequest
        POST   | /a                      | json                    | {}                                         | 405 MethodNotAllowed
        PUT    | /a                      | json                    | {metadata: {name: a, resourceVersion: "1"}} | 409 Conflict
        PUT    | /a                      | json                    | {metadata: {name: b}}                      | 400 BadRequest
        PUT    | /a/status               | json                    | {}                                         | 404 NotFound
        DELETE | /a                      | json                    | {preconditions: {uid: other}}              | 409 Conflict
        DELETE | ?                       | json                    | {preconditions: {uid: other}}              | 409 Conflict
        GET    | ?labelSelector=a+b       | json                    | {}                                         | 400 BadRequest
        GET    | ?fieldSelector=data=x   | json                    | {}                                         | 400 BadRequest
        GET    | ?continue=x             | json                    | {}                                         | 400 BadRequest
        """)
    // spotless:on
    void refusesAndChangesNothing(String method, String path, String type, String body, String failure) {
        JsonNode before = http.get(MAPS).body();

        assertThat(http.send(method, MAPS + path, "application/" + type, body).failure())
                .isEqualTo(failure);
        assertThat(http.get(MAPS).body()).isEqualTo(before);
    }

    @Test
    void refusesABodyThatIsBrokenOrTooLarge() {
        assertThat(http.raw("POST", MAPS, "application/json", "{").failure()).isEqualTo("400 BadRequest");
        assertThat(http.raw(
                                "POST",
                                MAPS + "?fieldValidation=Strict",
                                "application/json",
                                "{\"metadata\": {\"name\": \"b\", \"name\": \"c\"}}")
                        .code())
                .isEqualTo(400);
        assertThat(http.raw("POST", MAPS, "application/json", " ".repeat((3 << 20) + 1))
                        .failure())
                .isEqualTo("413 RequestEntityTooLarge");
    }

    @Test
    void aDryRunOrANoOpStoresNothing() {
        JsonNode before = http.get(MAPS).body();

        assertThat(http.send("PATCH", MAPS + "/a?fieldManager=m&dryRun=All", APPLY, MAP.formatted("w"))
                        .at("/data/k"))
                .isEqualTo("w");
        assertThat(http.post(MAPS + "?dryRun=All", "{metadata: {generateName: g-}}")
                        .at("/metadata/name"))
                .matches("g-\\w{5}");
        assertThat(http.delete(MAPS + "/a?dryRun=All").at("/status")).isEqualTo("Success");
        assertThat(http.send("DELETE", MAPS, "application/json", "{dryRun: [All]}")
                        .names())
                .containsExactly("a");
        assertThat(http.send("PATCH", MAPS + "/a?fieldManager=m", APPLY, MAP.formatted("v"))
                        .code())
                .isEqualTo(200);
        assertThat(http.get(MAPS).body()).isEqualTo(before);
    }

    @Test
    void warnsOfAnUnknownField() {
        assertThat(http.post(MAPS, "{metadata: {name: b}, dtaa: {}}").warnings())
                .singleElement()
                .asString()
                .startsWith("299 - \".dtaa: ");
    }

    @Test
    void countsGenerationsOfTheSpecThroughEveryEndpoint() {
        String web = DEPLOYMENTS + "/web";
        assertThat(http.post(
                                DEPLOYMENTS,
                                "{metadata: {name: web}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c}]}}}}")
                        .failure())
                .isEqualTo("422 Invalid, FieldValueRequired spec.template.spec.containers[0].image");
        Http.Answer created = http.post(
                DEPLOYMENTS,
                "{metadata: {name: web}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}}}");

        assertThat(created.at("/metadata/generation")).isEqualTo("1");
        assertThat(http.send("PATCH", web + "/status", MERGE, "{status: {replicas: 1}}")
                        .at("/metadata/generation"))
                .isEqualTo("1");
        assertThat(http.send("PATCH", web + "/scale", MERGE, "{spec: {replicas: 3}}")
                        .body())
                .isEqualTo(http.get(web + "/scale").body());
        assertThat(http.get(web).at("/metadata/generation")).isEqualTo("2");
        assertThat(http.get(web).at("/metadata/uid")).isNotEmpty().isEqualTo(created.at("/metadata/uid"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            labelSelector=x%3D1                          | b
            labelSelector=x!%3D1                         | a c
            labelSelector=x+in+(1,+2),!y                 | b c
            labelSelector=x+notin+(2),x                  | b
            labelSelector=x%3E1                          | c
            fieldSelector=metadata.name!%3Da,metadata.namespace%3Ddefault | b c
            """)
    void selects(String query, String names) {
        http.post(MAPS, "{metadata: {name: b, labels: {x: '1'}}}");
        http.post(MAPS, "{metadata: {name: c, labels: {x: '2'}}}");

        assertThat(http.get("/api/v1/configmaps?" + query).names()).containsExactly(names.split(" "));
    }

    @Test
    void everyPageShowsTheListAsItWasAtTheFirst() {
        http.post(MAPS, "{metadata: {name: b}}");
        Http.Answer first = http.get(MAPS + "?limit=1");
        http.delete(MAPS + "/b");
        http.post(MAPS, "{metadata: {name: c}}");
        Http.Answer second = http.get(MAPS + "?limit=1&continue=" + first.at("/metadata/continue"));

        assertThat(first.names()).containsExactly("a");
        assertThat(second.names()).containsExactly("b");
        assertThat(second.at("/metadata/continue")).isEmpty();
    }

    @Test
    void anObjectGoesWithItsLastFinalizerAndANamespaceWithItsLastObject() {
        String maps = "/api/v1/namespaces/n1/configmaps";
        assertThat(http.post(maps, "{metadata: {name: b}}").failure()).isEqualTo("404 NotFound");
        http.post("/api/v1/namespaces", "{metadata: {name: n1}}");
        http.post(maps, "{metadata: {name: held, finalizers: [example.com/f]}}");
        http.post(maps, "{metadata: {name: free}}");

        assertThat(http.delete("/api/v1/namespaces/n1").at("/status/phase")).isEqualTo("Terminating");
        assertThat(http.get(maps).names()).containsExactly("held");
        assertThat(http.get(maps + "/held").at("/metadata/deletionTimestamp")).isNotEmpty();
        assertThat(http.post(maps, "{metadata: {name: late}}").failure())
                .isEqualTo("403 Forbidden, NamespaceTerminating metadata.namespace");

        http.send("PATCH", maps + "/held", MERGE, "{metadata: {finalizers: null}}");
        assertThat(http.get(maps).names()).isEmpty();
        assertThat(http.get("/api/v1/namespaces/n1").code()).isEqualTo(404);
    }

    @Test
    void aCrdIsServedAtOnceInEveryVersionAndTakesItsObjectsWithIt() {
        String ws = "/apis/example.com/%s/namespaces/default/ws";
        assertThat(http.post(CRDS, CRD.replace("name: ws.", "name: vs.")).failure())
                .isEqualTo("422 Invalid, FieldValueInvalid metadata.name");
        assertThat(http.post(CRDS, CRD).at("/status/conditions/1/type")).isEqualTo("Established");
        String config = "{apiVersion: example.com/v1, kind: W, metadata: {name: w}, size: 1}";
        String version = http.send("PATCH", ws.formatted("v1") + "/w?fieldManager=m", APPLY, config)
                .at("/metadata/resourceVersion");

        assertThat(http.get("/apis/example.com").at("/preferredVersion/version"))
                .isEqualTo("v1");
        assertThat(http.get(ws.formatted("v1beta1")).at("/items/0/apiVersion")).isEqualTo("example.com/v1beta1");
        assertThat(http.send("PATCH", ws.formatted("v1") + "/w?fieldManager=m", APPLY, config)
                        .at("/metadata/resourceVersion"))
                .isEqualTo(version);
        assertThat(http.send("PUT", ws.formatted("v1") + "/w", "application/json", config)
                        .failure())
                .endsWith("metadata.resourceVersion");

        http.delete(CRDS + "/ws.example.com");
        assertThat(http.get(ws.formatted("v1")).code()).isEqualTo(404);
        http.post(CRDS, CRD);
        assertThat(http.get(ws.formatted("v1")).names()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"api/v1", "apis/apps/v1"})
    void publishesSchemasThatLoadAndMergeAsTheBundledOnesDo(String groupVersion) {
        Schemas published = Schemas.kubernetes()
                .with(http.get("/openapi/v3/" + groupVersion).body());
        JsonNode template = Http.yaml("{spec: {containers: [{name: a, args: [b], ports: [{containerPort: 1}]}]}}");
        String definition = "io.k8s.api.core.v1.PodTemplateSpec";

        assertThat(published.topologyOfDefinition(definition).fieldsOf(template))
                .isEqualTo(Schemas.kubernetes().topologyOfDefinition(definition).fieldsOf(template));
    }
}
