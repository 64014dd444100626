package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list that is sent in pieces says what a short one would. */
class LongListsTest {
    private static final Protobuf PROTOBUF = new Protobuf(Release.of(Schemas.kubernetes()));
    private static ApplyServer server;
    private static Http http;
    private static List<JsonNode> objects;

    @BeforeAll
    static void fill() throws IOException {
        server = ApplyServer.builder().start();
        http = new Http(server);
        objects = IntStream.range(0, 8).mapToObj(index -> create(MAPS, index)).toList();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** Two objects make a piece, so a list of 6 ends with its piece, and one of all 8 with an empty one. */
    @ParameterizedTest
    @CsvSource({
        "json, identity, 0",
        "json, gzip, 5",
        "json, identity, 6",
        "yaml, identity, 0",
        "yaml, gzip, 5",
        "vnd.kubernetes.protobuf, identity, 0",
        "vnd.kubernetes.protobuf, gzip, 5"
    })
    void hasEveryObjectAndSaysWhereItGoesOn(String type, String compression, int limit) throws Exception {
        JsonNode list = get(MAPS + "?limit=" + limit, "application/" + type, compression);

        int count = limit == 0 ? objects.size() : limit;
        assertThat(list.path("kind").asText()).isEqualTo("ConfigMapList");
        assertThat(list.at("/metadata/resourceVersion").asText()).isNotEmpty();
        assertThat(list.at("/metadata/remainingItemCount").asInt()).isEqualTo(objects.size() - count);
        assertThat(list.path("items").findValues("data"))
                .isEqualTo(objects.stream()
                        .limit(count)
                        .map(object -> object.path("data"))
                        .toList());
        if (limit > 0) {
            assertThat(http.get(MAPS + "?continue="
                                    + list.at("/metadata/continue").asText())
                            .names())
                    .startsWith("m" + limit);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "json, Table, rows", "yaml, Table, rows",
        "json, PartialObjectMetadataList, items", "vnd.kubernetes.protobuf, PartialObjectMetadataList, items"
    })
    void aViewHasEveryObject(String type, String view, String items) throws Exception {
        JsonNode list = get(MAPS, "application/" + type + ";g=meta.k8s.io;v=v1;as=" + view, "identity");

        assertThat(list.path("kind").asText()).isEqualTo(view);
        assertThat(list.path("columnDefinitions")).hasSize(view.equals("Table") ? 3 : 0);
        assertThat(list.path(items).findValuesAsText("uid"))
                .isEqualTo(objects.stream()
                        .map(object -> object.at("/metadata/uid").asText())
                        .toList());
    }

    @Test
    void aDeletedCollectionIsAnsweredWhole() {
        String maps = "/api/v1/namespaces/kube-public/configmaps";
        IntStream.range(0, 5).forEach(index -> create(maps, index));

        assertThat(http.delete(maps).names()).containsExactly("m0", "m1", "m2", "m3", "m4");
        assertThat(http.get(maps).names()).isEmpty();
    }

    private static JsonNode create(String collection, int index) {
        String body = "{\"metadata\": {\"name\": \"m%d\"}, \"data\": {\"k\": \"%s\", \"z\": \"é%1$d\\n\\n\"}}";
        return http.raw("POST", collection, "application/json", body.formatted(index, "x".repeat(140_000)))
                .body();
    }

    private static JsonNode get(String path, String type, String compression) throws Exception {
        HttpResponse<InputStream> answer = http.client()
                .send(
                        http.request(path)
                                .headers("Accept", type, "Accept-Encoding", compression)
                                .build(),
                        HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = compression.equals("gzip") ? new GZIPInputStream(answer.body()) : answer.body()) {
            byte[] bytes = body.readAllBytes();
            return type.contains("protobuf")
                    ? PROTOBUF.decode(bytes, "", "", warning -> {})
                    : Http.yaml(new String(bytes, UTF_8));
        }
    }
}
