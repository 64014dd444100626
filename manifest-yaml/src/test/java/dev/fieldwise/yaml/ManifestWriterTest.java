package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ManifestWriterTest {
    @Test
    void writesAsKubectlDoes() throws IOException {
        JsonNode value = new ObjectMapper().readTree("""
                {"z": [{"b": "y", "a": {}}], "mode": "0o644", "script": "a\\nb\\n", "big": 1e21, "day": "2025-01-01", "none": null}""");
        assertThat(ManifestWriter.yaml(List.of(value, value.path("z").path(0)))).isEqualTo("""
                big: 1.0e+21
                day: "2025-01-01"
                mode: "0o644"
                none: null
                script: |
                  a
                  b
                z:
                - a: {}
                  b: "y"
                ---
                a: {}
                b: "y"
                """);
    }

    @Property(seed = "1", tries = 3000)
    void anyStringReadsBack(@ForAll("trickyText") String key, @ForAll("trickyText") String text) {
        ObjectNode value = JsonNodeFactory.instance.objectNode();
        value.putObject("map").put(key, text).putArray(key + "list").add(text);
        value.put("~last", text);
        assertThat(read(ManifestWriter.yaml(List.of(value, value)))).containsExactly(value, value);
        assertThat(read(ManifestWriter.json(value))).containsExactly(value);
        JsonNode list = value.arrayNode().add(value);
        assertThat(read(ManifestWriter.json(list))).containsExactly(list);
    }

    @Property(seed = "2", tries = 300)
    void anyNumberReadsBack(@ForAll long whole, @ForAll double fraction) {
        ObjectNode value =
                JsonNodeFactory.instance.objectNode().put("whole", whole).put("fraction", fraction);
        for (String text : List.of(ManifestWriter.yaml(List.of(value)), ManifestWriter.json(value))) {
            assertThat(read(text).get(0).path("whole").longValue()).isEqualTo(whole);
            assertThat(read(text).get(0).path("fraction").doubleValue()).isEqualTo(fraction);
        }
    }

    @Provide
    Arbitrary<String> trickyText() {
        return Arbitraries.of(
                        "a", "y", "no", "0", "1", "e", "x", "o", "_", ".", "-", "---", "...", ":", "#", " ", "\n", "\r",
                        "\t", "'", "\"", "\\", "<<", "~", "*", "&", "!", "|", ">", "?", "%", "@", "{", "[", ",", "é",
                        "😀", "\0", "\177", "\205", "\u00a0", "\u2028", "\uFEFF")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }

    private static List<JsonNode> read(String text) {
        return new ManifestReader(warning -> {})
                .read("f", text).stream().map(Document::value).toList();
    }
}
