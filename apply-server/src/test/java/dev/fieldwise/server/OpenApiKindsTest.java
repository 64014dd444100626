package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Serves the kinds of OpenAPI documents that no cluster published. */
class OpenApiKindsTest {
    private static final String TOYS = "/apis/example.com/v1/toys";
    private static final String DOCUMENT = """
            openapi: 3.1.0
            paths:
              /apis/example.com/v1/%1$ss/{name}: {get: {x-kubernetes-group-version-kind: {group: example.com, version: v1, kind: %2$s}}}
              /apis/example.com/v1/%1$ss/{name}/status: {}
            components:
              schemas:
                Base: {type: object, properties: {%1$ss: {type: array, items: {type: string}, x-kubernetes-list-type: set}}}
                Resource:
                  x-kubernetes-group-version-kind: {group: example.com, version: v1, kind: %2$s}
                  type: object
                  properties:
                    spec: {anyOf: [{allOf: [{$ref: '#/components/schemas/Base'}, {properties: {any: true}}]}, {type: 'null'}]}
                    status: {properties: {phase: {not: {const: Lost}}}}
            """;

    @Test
    void validatesAsWrittenAndPublishesEachKindsOwnTopology() throws IOException {
        Schemas schemas = Schemas.kubernetes()
                .with(Http.yaml(DOCUMENT.formatted("toy", "Toy")))
                .with(Http.yaml(DOCUMENT.formatted("tool", "Tool")));
        try (ApplyServer server = ApplyServer.builder().schemas(schemas).start()) {
            Http http = new Http(server);
            JsonNode spec = Http.yaml("{toys: [a], any: {b: 1}, more: 2}");
            String toy = "{apiVersion: example.com/v1, kind: Toy, metadata: {name: t}, spec: " + spec + "}";

            assertThat(http.post(TOYS, toy).body().get("spec")).isEqualTo(spec);
            assertThat(http.send("PATCH", TOYS + "/t/status", "application/merge-patch+json", "{status: {phase: Lost}}")
                            .code())
                    .isEqualTo(422);

            Schemas published = Schemas.kubernetes()
                    .with(http.get("/openapi/v3/apis/example.com/v1").body());
            JsonNode object = Http.yaml("spec: {toys: [a], tools: [b], any: {c: 1}, more: 2}");
            for (String kind : new String[] {"Toy", "Tool"}) {
                assertThat(published.topology("example.com/v1", kind).fieldsOf(object))
                        .isEqualTo(schemas.topology("example.com/v1", kind).fieldsOf(object));
            }
        }
    }
}
