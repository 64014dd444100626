package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds the migration to what {@code kubectl apply --server-side} was recorded to leave behind. */
class MigrationTest {
    @TestFactory
    Stream<DynamicTest> endsWhereKubectlDoes() throws IOException {
        JsonNode cases = new ObjectMapper()
                .readTree(getClass().getResourceAsStream("/migrations.json"))
                .path("cases");
        return cases.valueStream()
                .map(recorded -> DynamicTest.dynamicTest(recorded.path("name").asText(), () -> {
                    WriteRequest request = WriteRequest.apply(
                                    recorded.get("config"),
                                    recorded.path("manager").asText())
                            .force(recorded.path("force").asBoolean())
                            .migrate(true);
                    Clock clock = Clock.fixed(Instant.parse(recorded.path("now").asText()), ZoneOffset.UTC);
                    WriteResult result = Manifests.HANDLER.withClock(clock).write(recorded.get("live"), request);
                    assertThat(((WriteResult.Written) result).object()).isEqualTo(recorded.get("object"));
                }));
    }
}
