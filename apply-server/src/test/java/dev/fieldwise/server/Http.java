package dev.fieldwise.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.ManifestReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Iterator;
import java.util.List;

/** Plain requests to a server. A body is given as YAML, and sent as JSON. */
record Http(URI server) {
    static final String APPLY = "application/apply-patch+yaml";
    static final String MERGE = "application/merge-patch+json";
    static final String MAPS = "/api/v1/namespaces/default/configmaps";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int code, JsonNode body, List<String> warnings) {
        /** The text at a JSON Pointer, once the request is known to have gone through. */
        String at(String pointer) {
            assertThat(code).as("%s", body).isLessThan(300);
            return body.at(pointer).asText();
        }

        /** Such as {@code 404 NotFound}, with the reason and field of each cause. */
        String failure() {
            return code + " " + body.path("reason").asText()
                    + body.at("/details/causes")
                            .valueStream()
                            .map(cause -> ", " + cause.path("reason").asText() + " "
                                    + cause.path("field").asText())
                            .collect(joining());
        }

        List<String> names() {
            return body.path("items")
                    .valueStream()
                    .map(item -> item.at("/metadata/name").asText())
                    .toList();
        }
    }

    static JsonNode yaml(String text) {
        return new ManifestReader(warning -> {}).values("test", text).get(0);
    }

    Answer get(String path) {
        return raw("GET", path, "application/json", "");
    }

    Answer post(String path, String body) {
        return send("POST", path, "application/json", body);
    }

    Answer delete(String path) {
        return raw("DELETE", path, "application/json", "");
    }

    Answer send(String method, String path, String type, String body) {
        return raw(method, path, type, yaml(body).toString());
    }

    Answer raw(String method, String path, String type, String body) {
        HttpResponse<String> response = CLIENT.sendAsync(
                        HttpRequest.newBuilder(server.resolve(path))
                                .header("Content-Type", type)
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(
                response.statusCode(),
                JsonText.parse(response.body()),
                response.headers().allValues("Warning"));
    }

    /** The events of a watch as they come, such as {@code ADDED a}. */
    Iterator<String> watch(String pathAndQuery) {
        return CLIENT.sendAsync(
                        HttpRequest.newBuilder(server.resolve(pathAndQuery + "&watch=true"))
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()
                .map(JsonText::parse)
                .map(event -> event.path("type").asText() + " "
                        + event.at("/object/metadata/name").asText()
                        + event.at("/object/code").asText())
                .iterator();
    }
}
