package dev.fieldwise.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.yaml.ManifestReader;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.internal.SSLUtils;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Requests to a server, with the credentials in its kubeconfig. A body is given as YAML, and sent as JSON. */
final class Http {
    static final String APPLY = "application/apply-patch+yaml";
    static final String MERGE = "application/merge-patch+json";
    static final String MAPS = "/api/v1/namespaces/default/configmaps";

    /** By the certificate that each trusts, so that the tests of one server share a connection. */
    private static final Map<String, HttpClient> CLIENTS = new ConcurrentHashMap<>();

    private final Config config;
    private final List<String> headers;

    Http(ApplyServer server) {
        this(Config.fromKubeconfig(server.kubeconfig()), List.of());
    }

    Http(ApplyServerExtension server) {
        this(Config.fromKubeconfig(server.kubeconfig().toFile()), List.of());
    }

    Http(String kubeconfig) {
        this(Config.fromKubeconfig(kubeconfig), List.of());
    }

    /** That server, unless {@code FIELDWISE_REFERENCE} names the kubeconfig of a real one, on which the test must hold too. */
    static Http toOursOrReference(ApplyServerExtension ours) {
        String reference = System.getenv("FIELDWISE_REFERENCE");
        return reference == null ? new Http(ours) : new Http(Config.fromKubeconfig(new File(reference)), List.of());
    }

    /** A real server reads roles and webhooks from caches. */
    static void letCachesFill() {
        if (System.getenv("FIELDWISE_REFERENCE") != null) {
            try {
                Thread.sleep(1500);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private Http(Config config, List<String> headers) {
        this.config = config;
        this.headers = headers;
    }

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

    /** Sends these too: a name, its value, and so on. */
    Http withHeaders(String... namesAndValues) {
        return new Http(config, List.of(namesAndValues));
    }

    HttpClient client() {
        return CLIENTS.computeIfAbsent(String.valueOf(config.getCaCertData()), unused -> {
            try {
                return HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .sslContext(SSLUtils.sslContext(null, SSLUtils.trustManagers(config)))
                        .build();
            } catch (GeneralSecurityException | IOException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    /** It has the token, unless {@link #withHeaders} gave another {@code Authorization}. */
    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(config.getMasterUrl()).resolve(path));
        if (config.getAutoOAuthToken() != null && !headers.contains("Authorization")) {
            request.header("Authorization", "Bearer " + config.getAutoOAuthToken());
        }
        return headers.isEmpty() ? request : request.headers(headers.toArray(String[]::new));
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
        HttpResponse<String> response = client().sendAsync(
                        request(path)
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
        return client().sendAsync(request(pathAndQuery + "&watch=true").build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()
                .map(JsonText::parse)
                .map(event -> event.path("type").asText() + " "
                        + event.at("/object/metadata/name").asText()
                        + event.at("/object/code").asText())
                .iterator();
    }
}
