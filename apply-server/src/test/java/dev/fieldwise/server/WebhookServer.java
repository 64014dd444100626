package dev.fieldwise.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.internal.auth.Tls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Webhooks on loopback, each at a path of its own. */
final class WebhookServer implements AutoCloseable {
    private static final Tls TLS = Tls.selfSigned(InetAddress.getLoopbackAddress());

    /** The path and the request of each call. */
    final List<Map.Entry<String, JsonNode>> calls = new CopyOnWriteArrayList<>();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpsServer server;

    WebhookServer() throws IOException {
        server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(TLS.context()));
        server.setExecutor(threads);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    static String bundle() {
        return TLS.authorityData();
    }

    /** It gives the client config. The function turns a request into the YAML of its response. */
    String serve(String name, Function<JsonNode, String> respond) {
        server.createContext("/" + name, exchange -> {
            ObjectNode review =
                    (ObjectNode) JsonText.parse(exchange.getRequestBody().readAllBytes());
            JsonNode request = review.remove("request");
            calls.add(Map.entry(name, request));
            ObjectNode response = (ObjectNode) Http.yaml(respond.apply(request));
            response.putIfAbsent("uid", request.get("uid"));
            byte[] answer = review.set("response", response).toString().getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, answer.length);
            exchange.getResponseBody().write(answer);
            exchange.close();
        });
        return "{url: 'https://127.0.0.1:%d/%s', caBundle: '%s'}".formatted(port(), name, bundle());
    }

    static String patching(String operations) {
        return "{allowed: true, patchType: JSONPatch, patch: '%s'}"
                .formatted(Base64.getEncoder()
                        .encodeToString(Http.yaml("a: [" + operations + "]")
                                .get("a")
                                .toString()
                                .getBytes(UTF_8)));
    }

    List<String> called() {
        return calls.stream().map(Map.Entry::getKey).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
