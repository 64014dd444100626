package dev.fieldwise.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An API server, reached through {@code kubectl proxy} so that any way of logging in works. */
final class ApiServer implements AutoCloseable {

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process proxy;
    private final String address;
    private @Nullable Schemas schemas;

    ApiServer(Path kubeconfig) throws IOException {
        proxy = new ProcessBuilder(
                        "kubectl", "--kubeconfig", kubeconfig.toString(), "proxy", "--port=0", "--keepalive=30s")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String greeting = proxy.inputReader(UTF_8).readLine();
        if (greeting == null) {
            throw new IOException("kubectl proxy did not start");
        }
        address = "http://" + greeting.substring(greeting.lastIndexOf(' ') + 1);
    }

    ReleaseNumber release() {
        return ReleaseNumber.parse(get("/version").path("gitVersion").asText());
    }

    /** The bundled ones of its release. */
    synchronized Schemas schemas() {
        if (schemas == null) {
            schemas = Schemas.kubernetes(release().toString());
        }
        return schemas;
    }

    boolean serves(JsonNode object) {
        String apiVersion = object.path("apiVersion").asText();
        return schemas()
                .find(apiVersion, object.path("kind").asText())
                .filter(kind -> kind.versions().containsKey(apiVersion))
                .isPresent();
    }

    /** The OpenAPI v3 document of every group version. */
    List<JsonNode> openApiDocuments() {
        return groupVersions().map(path -> get("/openapi/v3/" + path)).toList();
    }

    /** The discovery document of every group version. */
    List<JsonNode> resourceLists() {
        return groupVersions().map(path -> get("/" + path)).toList();
    }

    private Stream<String> groupVersions() {
        return JsonValues.sortedNames(get("/openapi/v3").path("paths")).stream()
                .filter(path -> path.matches("api/[^/]+|apis/[^/]+/[^/]+"));
    }

    JsonNode get(String path) {
        Answer answer = send(request(path).GET());
        if (!answer.isSuccess()) {
            throw new IllegalStateException("GET " + path + " answered " + answer.code());
        }
        return answer.body();
    }

    /** Sends a body. The content type is that of an apply for a PATCH, and JSON otherwise. */
    Answer send(String method, String path, JsonNode body) {
        return send(request(path)
                .header("Content-Type", method.equals("PATCH") ? "application/apply-patch+yaml" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(CompactJson.KUBERNETES.print(body))));
    }

    /** Sends JSON, and asks for protobuf. */
    byte[] postForProtobuf(String path, JsonNode body) {
        HttpRequest request = request(path)
                .header("Accept", "application/vnd.kubernetes.protobuf")
                .POST(HttpRequest.BodyPublishers.ofString(CompactJson.KUBERNETES.print(body)))
                .build();
        return client.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                .join()
                .body();
    }

    /** Deletes an object, whatever finalizers it has. */
    void delete(String path) {
        send(request(path).DELETE());
        send(request(path)
                .header("Content-Type", "application/merge-patch+json")
                .method("PATCH", HttpRequest.BodyPublishers.ofString("{\"metadata\":{\"finalizers\":null}}")));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(1));
    }

    private Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
            boolean isJson = response.body().startsWith("{");
            return new Answer(
                    response.statusCode(),
                    isJson ? JsonText.parse(response.body()) : TextNode.valueOf(response.body()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        proxy.destroy();
    }

    record Answer(int code, JsonNode body) {
        boolean isSuccess() {
            return code < 300;
        }
    }
}
