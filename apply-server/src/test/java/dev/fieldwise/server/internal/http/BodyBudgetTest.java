package dev.fieldwise.server.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** It takes all of a budget that the servers of a JVM share. */
@Isolated
class BodyBudgetTest {
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void onlyLargeBodiesAreTurnedAwayAndEachGivesItsRoomBack() throws Exception {
        try (ApplyServer server = ApplyServer.builder().plainHttp().start()) {
            assertThat(post(server, StoredObject.LARGEST / 2).statusCode()).isEqualTo(201);
            assertThat(post(server, StoredObject.LARGEST).statusCode()).isEqualTo(413);

            Runnable release = BodyBudget.reserve(BodyBudget.SIZE);
            try {
                HttpResponse<String> refused = post(server, StoredObject.LARGEST / 2);
                assertThat(refused.statusCode()).isEqualTo(429);
                assertThat(refused.headers().allValues("Retry-After")).containsExactly("1");
                assertThat(refused.body()).contains("TooManyRequests");
                assertThat(post(server, 100).statusCode()).isEqualTo(201);
            } finally {
                release.run();
            }
        }
    }

    private HttpResponse<String> post(ApplyServer server, int size) throws IOException, InterruptedException {
        String body = "{\"metadata\": {\"generateName\": \"a\"}}" + " ".repeat(size);
        return client.send(
                HttpRequest.newBuilder(server.url().resolve("/api/v1/namespaces/default/configmaps"))
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
