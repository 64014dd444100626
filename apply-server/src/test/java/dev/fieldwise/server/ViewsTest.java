package dev.fieldwise.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.fieldwise.merge.internal.JsonText;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Discovery, OpenAPI, Tables and selectors. The expected values are kube-apiserver's. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ViewsTest {
    private static final String TABLE = "application/json;as=Table;v=v1;g=meta.k8s.io,application/json";
    private static final String AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList";
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final String WIDGETS = "/apis/example.com/v1/widgets";
    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final String CRD = """
            metadata: {name: widgets.example.com}
            spec:
              group: example.com
              scope: Cluster
              names: {kind: Widget, plural: widgets, singular: gadget}
              versions:
              - name: v1
                served: true
                storage: true
                selectableFields: [{jsonPath: .spec.size}]
                additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .spec.size, priority: 1}]
                schema:
                  openAPIV3Schema:
                    type: object
                    properties:
                      spec:
                        type: object
                        required: [note]
                        properties:
                          size: {type: integer, minimum: 1}
                          note: {type: string, nullable: true}
                          port: {x-kubernetes-int-or-string: true}
            """;

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension(ApplyServer.builder());

    private final Http http = new Http(SERVER);

    @Test
    void discoveryListsVerbsAndSubresources() {
        Map<String, JsonNode> core = new HashMap<>();
        http.get("/api/v1")
                .body()
                .path("resources")
                .forEach(entry -> core.put(entry.path("name").asText(), entry));

        assertThat(core)
                .containsEntry(
                        "pods/eviction",
                        Http.yaml(
                                "{name: pods/eviction, singularName: '', namespaced: true, group: policy, version: v1, kind: Eviction, verbs: [create]}"))
                .containsEntry(
                        "bindings",
                        Http.yaml(
                                "{name: bindings, singularName: binding, namespaced: true, kind: Binding, verbs: [create]}"));
        assertThat(String.valueOf(core.get("namespaces"))).contains("delete").doesNotContain("deletecollection");
        assertThat(http.get("/").body().path("paths").toString()).contains("\"/apis/apps/v1\"");
        assertThat(new String(get("/readyz?verbose&exclude=etcd", "*/*").body(), UTF_8))
                .isEqualTo("[+]ping ok\n[+]etcd excluded: ok\nreadyz check passed\n");
    }

    @Test
    void theTagOfAggregatedDiscoveryHoldsUntilAKindIsAdded() {
        String tag = get("/apis", AGGREGATED).headers().firstValue("ETag").orElseThrow();
        assertThat(get("/apis", AGGREGATED, "If-None-Match", tag).statusCode()).isEqualTo(304);

        http.post(CRDS, CRD);

        assertThat(JsonText.parse(get("/apis", AGGREGATED, "If-None-Match", tag).body())
                        .findValuesAsText("singularResource"))
                .contains("deployment")
                .endsWith("gadget");
        assertThat(json("/apis", "application/json," + AGGREGATED).path("kind").asText())
                .isEqualTo("APIGroupList");
    }

    @Test
    void swaggerLeavesOpenWhatItCannotSayAndFollowsTheCrds() {
        assertThat(http.get("/openapi/v2").body().path("definitions").has("com.example.v1.Widget"))
                .isFalse();
        http.post(CRDS, CRD);
        JsonNode v2 = http.get("/openapi/v2").body();
        JsonNode v3 = http.get("/openapi/v3/apis/example.com/v1").body();

        assertThat(v2.at("/definitions/com.example.v1.Widget/properties/spec"))
                .isEqualTo(
                        Http.yaml(
                                "{type: object, properties: {size: {type: integer, minimum: 1}, note: {}, port: {x-kubernetes-int-or-string: true}}}"));
        assertThat(v2.at("/definitions/io.k8s.apimachinery.pkg.api.resource.Quantity/type")
                        .asText())
                .isEqualTo("string");
        assertThat(v3.at("/components/schemas/com.example.v1.Widget/properties/spec/properties/port/anyOf"))
                .hasSize(2);
        JsonNode patch = v3.path("paths").path(WIDGETS + "/{name}").path("patch");
        assertThat(patch.at("/requestBody/content").fieldNames())
                .toIterable()
                .hasSize(3)
                .noneMatch(type -> type.contains("strategic"));
        assertThat(patch.at("/responses/200").has("content")).isTrue();
        for (JsonNode document : List.of(v2, v3)) {
            assertThat(document.findValues("$ref"))
                    .filteredOn(JsonNode::isTextual)
                    .isNotEmpty()
                    .allMatch(link -> document.at(link.asText().substring(1)).isObject());
        }
    }

    @Test
    void swaggerInProtobufHasEveryDefinition() throws IOException {
        UnknownFieldSet document = UnknownFieldSet.parseFrom(
                get("/openapi/v2", "application/com.github.proto-openapi.spec.v2@v1.0+protobuf")
                        .body());
        Map<String, ByteString> definitions = new HashMap<>();
        for (ByteString pair :
                UnknownFieldSet.parseFrom(first(document, 9)).getField(1).getLengthDelimitedList()) {
            definitions.put(
                    first(UnknownFieldSet.parseFrom(pair), 1).toStringUtf8(),
                    first(UnknownFieldSet.parseFrom(pair), 2));
        }

        assertThat(first(document, 1).toStringUtf8()).isEqualTo("2.0");
        assertThat(http.get("/openapi/v2").body().path("definitions").fieldNames())
                .toIterable()
                .hasSameElementsAs(definitions.keySet());
        assertThat(first(UnknownFieldSet.parseFrom(definitions.get("io.k8s.api.core.v1.ServicePort")), 19)
                        .toStringUtf8())
                .isEqualTo("port");
    }

    @Test
    void objectsListsAndWatchesShowAsTables() {
        http.post(Http.MAPS, "{metadata: {name: a}, data: {k: v}}");
        http.post(Http.MAPS, "{metadata: {name: b}}");

        JsonNode page = json(Http.MAPS + "?limit=1", TABLE);
        assertThat(page.path("columnDefinitions").findValuesAsText("name")).containsExactly("Name", "Data", "Age");
        assertThat(page.at("/rows/0/object/kind").asText()).isEqualTo("PartialObjectMetadata");
        assertThat(page.path("metadata").has("continue")).isTrue();
        assertThat(json(Http.MAPS + "/a?includeObject=Object", TABLE).at("/rows/0/object"))
                .isEqualTo(http.get(Http.MAPS + "/a").body());
        assertThat(json(Http.MAPS + "/a?includeObject=None", TABLE)
                        .at("/rows/0/object")
                        .isNull())
                .isTrue();
        assertThat(get(Http.MAPS + "?includeObject=All", TABLE).statusCode()).isEqualTo(400);
        try (Stream<String> lines = new Http(SERVER)
                .client()
                .sendAsync(request(Http.MAPS + "?watch=true", TABLE).build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()) {
            assertThat(lines.limit(2)
                            .map(JsonText::parse)
                            .map(event -> event.at("/object/rows/0/cells/0").asText()
                                    + event.at("/object/columnDefinitions").size()))
                    .containsExactly("a3", "b0");
        }
    }

    @Test
    void aCrdGivesColumnsAndSelectableFields() {
        http.post(CRDS, CRD);
        http.post(WIDGETS, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {note: x, size: 2}}");
        http.post(WIDGETS, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: b}}");

        assertThat(json(WIDGETS, TABLE).findValues("cells")).hasToString("[[\"a\",2], [\"b\",null]]");
        assertThat(selected(WIDGETS, "field", "spec.size=2")).isEqualTo("a");
        assertThat(selected(WIDGETS, "field", "spec.size=")).isEqualTo("b");
        assertThat(selected(WIDGETS, "field", "spec.note=x")).isEqualTo("400");
    }

    @Test
    void anAutoscalerInV1ShowsAllItsMetrics() {
        String path = "/apis/autoscaling/%s/namespaces/default/horizontalpodautoscalers";
        http.post(path.formatted("v2"), """
                {metadata: {name: h}, spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d},
                 metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}},
                           {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Gi}}}]}}""");
        http.send("PATCH", path.formatted("v2") + "/h/status", Http.MERGE, """
                {status: {currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 20}}},
                                           {type: Resource, resource: {name: memory, current: {averageValue: 2Gi}}}]}}""");

        assertThat(json(path.formatted("v1"), TABLE).at("/rows/0/cells/2").asText())
                .contains("cpu: 20%/50%", "memory: 2Gi/1Gi");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            label | n in (1, 2),!x               | a
            label | n>01                         | b
            label | x=                           | b
            label | a/b/c                        | 400
            label | n=-1                         | 400
            label | n>99999999999999999999       | 400
            label | n,                           | 400
            field | spec.hostNetwork=false       | a
            field | spec.host=node               | b
            field | spec.nodeName=,              | a
            field | status.podIPs=               | ab
            field | metadata.name!=a\\=b         | ab
            field | metadata.name=a=b            | 400
            field | metadata.name=a\\b           | 400
            field | spec.hostname=a              | 400
            """)
    void selects(String sort, String selector, String expected) {
        http.post(PODS, "{metadata: {name: a, labels: {'n': '1'}}, spec: {containers: [{name: c, image: i}]}}");
        http.post(
                PODS,
                "{metadata: {name: b, labels: {'n': '2', x: ''}}, spec: {hostNetwork: true, nodeName: node, containers: [{name: c, image: i}]}}");

        assertThat(selected(PODS, sort, selector)).isEqualTo(expected);
    }

    /** The names, or the code of a failure. */
    private String selected(String path, String sort, String selector) {
        Http.Answer answer = http.get(path + "?" + sort + "Selector=" + URLEncoder.encode(selector, UTF_8));
        return answer.code() == 200 ? String.join("", answer.names()) : Integer.toString(answer.code());
    }

    private static ByteString first(UnknownFieldSet message, int field) {
        return message.getField(field).getLengthDelimitedList().get(0);
    }

    private static JsonNode json(String path, String accept) {
        return JsonText.parse(get(path, accept).body());
    }

    private static HttpResponse<byte[]> get(String path, String accept, String... headers) {
        HttpRequest.Builder request = request(path, accept);
        return new Http(SERVER)
                .client()
                .sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }

    private static HttpRequest.Builder request(String path, String accept) {
        return new Http(SERVER).request(path).header("Accept", accept);
    }
}
