package dev.fieldwise.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenApiYamlTest {
    private final List<String> warnings = new ArrayList<>();
    private final ManifestReader reader = new ManifestReader(warnings::add);

    /** The directive takes it past the reader of simple YAML. */
    @ParameterizedTest
    @ValueSource(strings = {"openapi: 3.1.0", "%YAML 1.2\n---\nswagger: '2.0'"})
    void anOpenApiDocumentIsYaml12(String start) {
        Document document = reader.read("test", start + """

                        values: [on, No, y, True, 010, -08, 0o10, 0x10, 0b1, 1_000, 1e3, .5, ~, 12:30]
                        keys: {y: 1, on: 2, null: 3, 1.10: 4, 010: 5}
                        """).get(0);

        assertThat(document.value().get("values"))
                .hasToString("[\"on\",\"No\",\"y\",true,10,-8,8,16,\"0b1\",\"1_000\",1000,0.5,null,\"12:30\"]");
        assertThat(document.value().get("keys")).hasToString("{\"y\":1,\"on\":2,\"null\":3,\"1.10\":4,\"010\":5}");
        assertThat(warnings).isEmpty();
    }

    @Test
    void otherDocumentsInItsFileStayAsKubectlReadsThem() {
        assertThat(reader.read("test", """
                        {kind: ConfigMap, openapi: 3.0.0, a: on}
                        ---
                        {openapi: 3.0.0, a: on}
                        ---
                        {swagger: {openapi: 3}, a: on}
                        """))
                .map(document -> document.value().get("a").toString())
                .containsExactly("true", "\"on\"", "true");
    }
}
