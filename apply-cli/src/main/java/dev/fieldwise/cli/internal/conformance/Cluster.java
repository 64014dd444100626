package dev.fieldwise.cli.internal.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The API server of one kubeconfig, through fabric8. Every method throws a {@link Breakdown} if it does not answer. */
final class Cluster implements AutoCloseable {
    static final String JSON = "application/json";
    static final String APPLY = "application/apply-patch+yaml";
    static final String MERGE_PATCH = "application/merge-patch+json";

    private static final Pattern WARNING = Pattern.compile("299 \\S+ \"((?:[^\"\\\\]++|\\\\.)*+)\"");
    private static final Duration POLLING_INTERVAL = Duration.ofMillis(100);

    private final Path kubeconfig;
    private final String address;
    private final List<Map.Entry<String, String>> impersonation;
    private final HttpClient client;
    private final Duration patience;
    private final Map<String, JsonNode> resources = new ConcurrentHashMap<>();

    Cluster(Kubeconfig kubeconfig, Duration patience) {
        this.impersonation = kubeconfig.impersonation();
        Config config = kubeconfig.config();
        config.setRequestRetryBackoffLimit(0); // a 500 is an answer here
        // A write without a manager is credited to what precedes the slash, and the vectors have nothing there.
        config.setUserAgent("/fieldwise");
        this.kubeconfig = kubeconfig.file();
        this.address = config.getMasterUrl().replaceFirst("/$", "");
        this.client = clientOf(config, kubeconfig.file());
        this.patience = patience;
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    Response get(String path) {
        return send(client.newHttpRequestBuilder().uri(address + path));
    }

    /** Raw DEL characters are not YAML, which an apply is read as. */
    Response send(String method, String path, String contentType, JsonNode body) {
        return send(client.newHttpRequestBuilder()
                .uri(address + path)
                .method(method, contentType, body.toString().replace("\u007f", "\\u007f")));
    }

    /** Deletes an object, whatever finalizers its metadata has. */
    void remove(String path) {
        send(
                "DELETE",
                path,
                JSON,
                JsonText.parse("{\"apiVersion\": \"v1\", \"kind\": \"DeleteOptions\", \"gracePeriodSeconds\": 0}"));
        if (!get(path).body().at("/metadata/finalizers").isEmpty() && !path.contains("/customresourcedefinitions/")) {
            send("PATCH", path, MERGE_PATCH, JsonText.parse("{\"metadata\": {\"finalizers\": null}}"));
        }
    }

    /** What discovery says of a kind, if the server has it. */
    Optional<JsonNode> resource(String apiVersion, String kind) {
        return Optional.ofNullable(resources.get(apiVersion + " " + kind)).or(() -> {
            Optional<JsonNode> found = JsonNodes.values(
                            get(root(apiVersion)).body().path("resources"))
                    .filter(each -> each.path("kind").asText().equals(kind)
                            && !each.path("name").asText().contains("/"))
                    .findFirst();
            found.ifPresent(resource -> resources.put(apiVersion + " " + kind, resource));
            return found;
        });
    }

    /** The same for a kind that must be there, or soon will be if a new CRD may define it. */
    JsonNode awaitResource(String apiVersion, String kind, boolean mayBeNew) {
        await(
                kind + " in " + apiVersion,
                () -> !mayBeNew || resource(apiVersion, kind).isPresent());
        return resource(apiVersion, kind)
                .orElseThrow(() -> new Breakdown("the server has no " + kind + " in " + apiVersion));
    }

    /** The namespace does not count for a cluster-scoped resource. */
    static String collection(String apiVersion, JsonNode resource, String namespace) {
        return root(apiVersion) + (resource.path("namespaced").asBoolean() ? "/namespaces/" + encode(namespace) : "")
                + "/" + resource.path("name").asText();
    }

    void forgetResources() {
        resources.clear();
    }

    static String root(String apiVersion) {
        return (apiVersion.contains("/") ? "/apis/" : "/api/")
                + Stream.of(apiVersion.split("/", 2)).map(Cluster::encode).collect(joining("/"));
    }

    void await(String what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(patience);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new Breakdown("waited " + patience.toSeconds() + " s in vain for " + what);
            }
            pause(POLLING_INTERVAL);
        }
    }

    static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw Breakdown.interrupted();
        }
    }

    Kubectl kubectl() {
        return new Kubectl(kubeconfig, patience);
    }

    @Override
    public void close() {
        client.close();
    }

    private Response send(HttpRequest.Builder request) {
        impersonation.forEach(header -> request.header(header.getKey(), header.getValue()));
        try {
            HttpResponse<byte[]> response = client.sendAsync(
                            request.header("Accept", JSON).build(), byte[].class)
                    .get(patience.toMillis(), TimeUnit.MILLISECONDS);
            String text = new String(response.body(), UTF_8);
            return text.startsWith("{")
                    ? new Response(response.code(), JsonText.parse(text), warningsOf(response))
                    : Response.saying(response.code(), text);
        } catch (ExecutionException | IllegalArgumentException e) {
            throw new Breakdown(address + " did not answer properly: " + Objects.requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            throw new Breakdown(address + " gave no answer within " + patience.toSeconds() + " s");
        } catch (InterruptedException e) {
            throw Breakdown.interrupted();
        }
    }

    /** A proxy may have joined several headers. */
    private static List<String> warningsOf(HttpResponse<?> response) {
        return response.headers().entrySet().stream()
                .filter(header -> header.getKey().equalsIgnoreCase("Warning"))
                .flatMap(header -> header.getValue().stream())
                .flatMap(value -> WARNING.matcher(value).results())
                .map(quoted -> quoted.group(1).replaceAll("\\\\(.)", "$1"))
                .toList();
    }

    private static HttpClient clientOf(Config config, Path kubeconfig) {
        try {
            return HttpClientUtils.getHttpClientFactory().newBuilder(config).build();
        } catch (KubernetesClientException unusable) {
            throw new BadInputException(
                    kubeconfig
                            + ": a certificate or key cannot be read. An RSA key must be in PKCS #1 or #8, and an EC key in SEC 1");
        }
    }
}
