package dev.fieldwise.example.topics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** On H2, and on the PostgreSQL whose JDBC URL is in {@code FIELDWISE_TEST_POSTGRES}. */
@ParameterizedClass
@MethodSource("databases")
class TopicServiceTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final int WRITERS = 16;

    private final String name = "Orders_" + UUID.randomUUID();
    private final TopicService service;

    TopicServiceTest(String url) throws IOException, SQLException {
        service = new TopicService(url, 0);
    }

    static Stream<String> databases() {
        return Stream.of("jdbc:h2:mem:topics;DB_CLOSE_DELAY=-1", System.getenv("FIELDWISE_TEST_POSTGRES"))
                .filter(Objects::nonNull);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void twoManagersShareATopicUntilTheyDisagree() {
        assertThat(send("PATCH", "platform", "{'partitions': 6, 'config': {'retention.ms': '60000'}}")
                        .join()
                        .statusCode())
                .isEqualTo(201);
        assertThat(send("PATCH", "billing", acl("billing")).join().statusCode()).isEqualTo(200);

        HttpResponse<String> conflict =
                send("PATCH", "billing", "{'partitions': 12}").join();
        assertThat(conflict.statusCode()).isEqualTo(409);
        assertThat(conflict.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(conflict.body()).contains("platform", "/partitions");

        assertThat(send("PATCH", "platform", "{'partitions': 6}").join().body())
                .contains("billing", "\"replicas\":3")
                .doesNotContain("retention.ms");
    }

    @Test
    void aClientsMistakeIsNeverTheServersError() {
        assertThat(send("PATCH", "ci", "{'partitions': 1, 'replica': 2}").join().statusCode())
                .isEqualTo(422);
        assertThat(send("PUT", "ci", "{'partitions': 0}").join().statusCode()).isEqualTo(422);
        assertThat(send("PATCH", "ci", "{").join().statusCode()).isEqualTo(400);
        assertThat(send("GET", "ci", "").join().statusCode()).isEqualTo(404);
    }

    @Test
    void racingWritersLoseNothing() {
        List<CompletableFuture<HttpResponse<String>>> race = IntStream.range(0, WRITERS)
                .mapToObj(number -> send(
                        "PATCH", "team" + number, acl("team" + number + "!").replaceFirst("\\{", "{'partitions': 1, ")))
                .toList();

        assertThat(race)
                .map(answer -> answer.join().statusCode())
                .containsOnly(200, 201)
                .containsOnlyOnce(201);
        assertThat(send("GET", "ci", "").join().body())
                .contains(IntStream.range(0, WRITERS)
                        .mapToObj(number -> "team" + number + "!")
                        .toList());
    }

    @Test
    void ofRacingWritersWhoDisagreeOneWins() {
        List<CompletableFuture<HttpResponse<String>>> race = IntStream.rangeClosed(1, WRITERS)
                .mapToObj(number -> send("PATCH", "team" + number, "{'partitions': " + number + "}"))
                .toList();

        assertThat(race)
                .map(answer -> answer.join().statusCode())
                .containsOnly(201, 409)
                .containsOnlyOnce(201);
    }

    private static String acl(String principal) {
        return "{'acls': [{'principal': '" + principal + "', 'allow': ['READ']}]}";
    }

    private CompletableFuture<HttpResponse<String>> send(String method, String manager, String body) {
        return HTTP.sendAsync(
                HttpRequest.newBuilder(URI.create("http://localhost:" + service.port() + "/topics/" + name))
                        .header("Field-Manager", manager)
                        .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
