package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static dev.fieldwise.server.Http.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.protobuf.WireField;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
    private static final Protobuf PROTOBUF_CODEC = new Protobuf(Release.of(Schemas.kubernetes()));

    @RegisterExtension
    static final ApplyServerExtension SERVER =
            new ApplyServerExtension(ApplyServer.builder().plainHttp().crd(Path.of("../examples/widget-crd.yaml")));

    private static final String JSON = "application/json";
    private static final String PROTOBUF = "application/vnd.kubernetes.protobuf";
    private static final String METADATA = ";g=meta.k8s.io;v=v1;as=PartialObjectMetadata";
    private static final String WIDGETS = "/apis/example.com/v1/namespaces/default/widgets";
    private static final byte[] NOTHING = {};
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The twins are kube-apiserver's own bytes, with a zero in every field that Go does not hold by a pointer. */
    @TestFactory
    Stream<DynamicTest> protobufIsTakenAsItsJsonTwinIs() {
        JsonLines twins = new JsonLines(EncodingsTest.class.getResourceAsStream("/protobuf-twins.tsv"));
        return twins.keys().stream()
                .map(path -> DynamicTest.dynamicTest(path, () -> {
                    JsonNode twin = twins.get(path);
                    byte[] protobuf =
                            Base64.getDecoder().decode(twin.path("protobuf").asText());
                    JsonNode fromJson =
                            created(path, JSON, twin.path("json").toString().getBytes(UTF_8), JSON);

                    assertThat(created(path, PROTOBUF, protobuf, JSON)).isEqualTo(fromJson);
                    JsonNode answered = created(path, PROTOBUF, protobuf, PROTOBUF);
                    assertThat(created(path, JSON, answered.toString().getBytes(UTF_8), JSON))
                            .isEqualTo(fromJson);
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        MAPS    | text/csv                         | 406 JSON Status
        MAPS    | JSON;q=0.5, application/yaml     | 200 application/yaml ConfigMapList
        MAPS    | */*, PROTOBUF                    | 200 PROTOBUF ConfigMapList
        MAPS    | JSON;as=Other, PROTOBUF          | 200 PROTOBUF ConfigMapList
        MAPS    | PROTOBUF+METADATAList, JSON      | 200 PROTOBUF PartialObjectMetadataList
        MAPS    | JSON+METADATA, JSON              | 406 JSON Status
        MAPS/a  | JSON+METADATA                    | 200 JSON PartialObjectMetadata
        MAPS/a  | JSON+METADATAList                | 406 JSON Status
        MAPS/a  | JSON;g=meta.k8s.io               | 406 JSON Status
        MAPS/a  | PROTOBUF;g=meta.k8s.io;v=v1;as=Table, JSON | 200 JSON ConfigMap
        MAPS/b  | PROTOBUF                         | 404 PROTOBUF Status
        MAPS/b  | application/yaml                 | 404 application/yaml Status
        MAPS?watch=1 | application/yaml, JSON      | 406 application/yaml Status
        WIDGETS | PROTOBUF, JSON                   | 200 JSON WidgetList
        WIDGETS | PROTOBUF                         | 406 PROTOBUF Status
        WIDGETS | PROTOBUF+METADATAList            | 200 PROTOBUF PartialObjectMetadataList
        /api    | PROTOBUF                         | 200 PROTOBUF APIVersions
        /api/v1 | PROTOBUF                         | 200 PROTOBUF APIResourceList
        /apis   | PROTOBUF                         | 200 PROTOBUF APIGroupList
        /apis/apps | PROTOBUF                      | 200 PROTOBUF APIGroup
        /version | PROTOBUF                        | 406 PROTOBUF Status
        """)
    void answersInTheFirstFormThatItCan(String path, String accept, String expected) {
        send("POST", MAPS, "{\"metadata\": {\"name\": \"a\"}}".getBytes(UTF_8), "Accept", JSON);

        HttpResponse<byte[]> response = send("GET", spelt(path), NOTHING, "Accept", spelt(accept));

        assertThat(response.statusCode() + " " + typeOf(response) + " "
                        + read(response).path("kind").asText())
                .isEqualTo(spelt(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        POST   | /api/v1/namespaces/default/pods/p/binding | 201 Status | {apiVersion: v1, kind: Binding, metadata: {name: p}, target: {name: node}}
        POST   | /api/v1/namespaces/default/pods/p/eviction | 201 Status | {apiVersion: policy/v1, kind: Eviction, metadata: {name: p}, deleteOptions: {dryRun: [All]}}
        POST   | /api/v1/namespaces/default/serviceaccounts/s/token | 201 TokenRequest | {apiVersion: authentication.k8s.io/v1, kind: TokenRequest, spec: {}}
        POST   | /apis/authentication.k8s.io/v1/selfsubjectreviews | 201 SelfSubjectReview | {apiVersion: authentication.k8s.io/v1, kind: SelfSubjectReview}
        POST   | /apis/authorization.k8s.io/v1/subjectaccessreviews | 201 SubjectAccessReview | {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {user: u, extra: {a: [b]}, resourceAttributes: {verb: get}}}
        PUT    | /api/v1/namespaces/default/replicationcontrollers/r/scale | 200 Scale | {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: r}, spec: {replicas: 0}}
        DELETE | /api/v1/namespaces/default/pods/p | 409 Status | {apiVersion: v1, kind: DeleteOptions, preconditions: {uid: other}}
        POST   | MAPS    | 400 Status | {apiVersion: v1, kind: Secret, metadata: {name: a}}
        POST   | WIDGETS | 415 Status | {apiVersion: v1, kind: Secret, metadata: {name: a}}
        """)
    void speaksProtobufBesideTheStoredKinds(String method, String path, String expected, String body) {
        Http http = new Http(SERVER);
        String pod = "spec: {containers: [{name: c, image: i}]}";
        http.post("/api/v1/namespaces/default/pods", "{metadata: {name: p}, " + pod + "}");
        http.post("/api/v1/namespaces/default/serviceaccounts", "{metadata: {name: s}}");
        http.post(
                "/api/v1/namespaces/default/replicationcontrollers",
                "{metadata: {name: r}, spec: {template: {metadata: {labels: {a: b}}, " + pod + "}}}");

        HttpResponse<byte[]> response = send(
                method,
                spelt(path),
                PROTOBUF_CODEC.encode(yaml(body)),
                "Content-Type",
                PROTOBUF,
                "Accept",
                PROTOBUF + ", */*");

        assertThat(response.statusCode() + " " + read(response).path("kind").asText())
                .isEqualTo(expected);
    }

    @Test
    void brokenProtobufIsABadRequest() {
        byte[] whole = PROTOBUF_CODEC.encode(yaml("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"));

        assertThat(List.of(NOTHING, "{\"a\": 1}".getBytes(UTF_8), Arrays.copyOf(whole, whole.length - 1)))
                .extracting(body ->
                        send("POST", MAPS, body, "Content-Type", PROTOBUF).statusCode())
                .containsOnly(400);
    }

    @Test
    void aWatchInProtobufHasFrames() throws Exception {
        new Http(SERVER).post(MAPS, "{metadata: {name: a}, data: {k: v}}");
        HttpResponse<InputStream> response = CLIENT.send(
                HttpRequest.newBuilder(SERVER.url().resolve(MAPS + "?watch=1"))
                        .header("Accept", PROTOBUF + METADATA)
                        .build(),
                HttpResponse.BodyHandlers.ofInputStream());

        try (DataInputStream frames = new DataInputStream(response.body())) {
            WireField event = WireField.message(frames.readNBytes(frames.readInt()), 0);
            WireField object = event.field(2).field(1);
            JsonNode partial = decode(Arrays.copyOfRange(object.source(), object.start(), object.source().length));

            assertThat(typeOf(response)).isEqualTo(PROTOBUF + ";stream=watch");
            assertThat(event.field(1).text()).isEqualTo("ADDED");
            assertThat(partial.fieldNames()).toIterable().containsExactly("kind", "apiVersion", "metadata");
            assertThat(partial.at("/metadata/name").asText()).isEqualTo("a");
        }
    }

    @Test
    void onlyLargeAnswersAreCompressed() throws IOException {
        new Http(SERVER).post(MAPS, "{metadata: {name: a}, data: {k: " + "x".repeat(140_000) + "}}");

        byte[] packed = send("GET", MAPS, NOTHING, "Accept-Encoding", "gzip").body();

        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes())
                .isEqualTo(send("GET", MAPS, NOTHING, "Accept-Encoding", "gzip;q=0")
                        .body());
        assertThat(send("GET", "/api", NOTHING, "Accept-Encoding", "gzip").body())
                .startsWith('{');
    }

    @ParameterizedTest
    @CsvSource({"/api/v1/nothing, JSON, 1000000, 404", "MAPS, text/csv, 1000000, 415", "MAPS, JSON, 4000000, 413"})
    void aConnectionOutlivesABodyThatWasNotRead(String path, String type, int size, int code) throws IOException {
        String answers = exchange("POST " + spelt(path) + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: " + spelt(type)
                + "\r\nContent-Length: " + size + "\r\n\r\n" + " ".repeat(size)
                + "GET /api HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");

        assertThat(answers).startsWith("HTTP/1.1 " + code).contains("HTTP/1.1 200");
    }

    @ParameterizedTest
    @CsvSource({"'Content-Length: 1000000000'", "'Content-Length: 10\r\nExpect: 100-continue'"})
    void anAnswerSaysWhenItClosesTheConnection(String headers) throws IOException {
        assertThat(exchange("POST /api/v1/nothing HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n\r\n"))
                .startsWith("HTTP/1.1 404")
                .contains("Connection: close");
    }

    /** What a dry run answers, less what differs from one to the next. */
    private static JsonNode created(String path, String type, byte[] body, String accept) {
        HttpResponse<byte[]> response =
                send("POST", path + "?dryRun=All&fieldValidation=Strict", body, "Content-Type", type, "Accept", accept);
        JsonNode object = read(response);
        assertThat(response.statusCode()).as("%s", object).isEqualTo(201);
        ObjectNode metadata = object.withObjectProperty("metadata").without(List.of("uid", "creationTimestamp"));
        metadata.path("managedFields").forEach(entry -> ((ObjectNode) entry).remove("time"));
        // The server stamps these, and its clock may tick between two requests.
        for (String time : List.of("lastPhaseTransitionTime", "lastTransitionTime", "lastUpdateTime", "timeAdded")) {
            object.findParents(time).forEach(holder -> ((ObjectNode) holder).remove(time));
        }
        return object;
    }

    private static HttpResponse<byte[]> send(String method, String path, byte[] body, String... headers) {
        HttpRequest request = HttpRequest.newBuilder(SERVER.url().resolve(path))
                .headers(headers)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }

    private static String exchange(String requests) throws IOException {
        try (Socket socket = new Socket(SERVER.url().getHost(), SERVER.url().getPort())) {
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static JsonNode read(HttpResponse<byte[]> response) {
        return switch (typeOf(response)) {
            case PROTOBUF -> decode(response.body());
            case JSON -> JsonText.parse(response.body());
            default -> yaml(new String(response.body(), UTF_8));
        };
    }

    private static JsonNode decode(byte[] protobuf) {
        return PROTOBUF_CODEC.decode(protobuf, "", "", warning -> {});
    }

    private static String typeOf(HttpResponse<?> response) {
        return response.headers().firstValue("Content-Type").orElseThrow();
    }

    private static String spelt(String text) {
        return text.replace("+METADATA", METADATA)
                .replace("JSON", JSON)
                .replace("PROTOBUF", PROTOBUF)
                .replace("MAPS", MAPS)
                .replace("WIDGETS", WIDGETS);
    }
}
