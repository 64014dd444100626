package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.DoubleNode;
import java.io.IOException;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds the reader to what kubectl was recorded to read. */
class KubectlReadingsTest {
    /** The differences that docs/fidelity.md lists. */
    private static final Set<String> KNOWN_DIFFERENCES =
            Set.of("v: {18446744073709551615: a}\n", "v: \"\\ud83d\\ude00\"\n");

    @TestFactory
    Stream<DynamicTest> readsAsRecorded() throws IOException {
        JsonNode readings = new ObjectMapper().readTree(getClass().getResourceAsStream("/yaml-readings.json"));
        return readings.path("cases")
                .valueStream()
                .map(reading -> DynamicTest.dynamicTest(reading.path("yaml").toString(), () -> check(reading)));
    }

    private static void check(JsonNode reading) {
        String yaml = reading.path("yaml").asText();
        if (KNOWN_DIFFERENCES.contains(yaml)) {
            assertThat(catchThrowableOfType(ManifestException.class, () -> read(yaml)) == null)
                    .isEqualTo(reading.has("refused"));
        } else if (reading.has("refused")) {
            assertThatThrownBy(() -> read(yaml)).isInstanceOf(ManifestException.class);
        } else if (reading.path("v").isBigInteger()) {
            assertThat(read(yaml))
                    .isEqualTo(DoubleNode.valueOf(reading.path("v").doubleValue()));
        } else {
            assertThat(read(yaml)).isEqualTo(reading.path("v"));
        }
    }

    private static JsonNode read(String yaml) {
        return new ManifestReader(warning -> {})
                .read("reading", yaml)
                .get(0)
                .value()
                .path("v");
    }
}
