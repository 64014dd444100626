package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** As whom and where {@code conformance --kubeconfig} plays, against a stand-in that notes each request. */
class KubeconfigTest {
    private static final String NODE_KIND = "{\"resources\": [{\"name\": \"nodes\", \"kind\": \"Node\"}]}";

    @TempDir
    Path temp;

    private final List<Headers> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String url;
    private volatile String discovery = NODE_KIND;
    private volatile int nodesCode = 200;
    private volatile String nodes = "{\"items\": []}";

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestHeaders());
            boolean isNodes = exchange.getRequestURI().getPath().endsWith("/nodes");
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(isNodes ? nodesCode : 200, 0);
            exchange.getResponseBody().write((isNodes ? nodes : discovery).getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void everyRequestImpersonates() {
        assertWouldPlay(
                run("", "token: t, as: ada, as-uid: '7', as-groups: [a, b], as-user-extra: {example.com/a b: [c, d]}"));

        assertThat(requests).isNotEmpty().allSatisfy(headers -> {
            assertThat(headers.get("Authorization")).containsExactly("Bearer t");
            assertThat(headers.get("Impersonate-User")).containsExactly("ada");
            assertThat(headers.get("Impersonate-Uid")).containsExactly("7");
            assertThat(headers.get("Impersonate-Group")).containsExactly("a", "b");
            assertThat(headers.get("Impersonate-Extra-example.com%2Fa%20b")).containsExactly("c", "d");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tokenFile: beside              | filed
        tokenFile: beside, token: own  | filed
        tokenFile: missing, token: own | own
        <<: {token: merged}            | merged
        """)
    void theTokenIsTheOneThatKubectlSends(String user, String token) {
        new Folder(temp).file("beside", "filed\r\n");

        assertWouldPlay(run("", user));

        assertThat(requests)
                .isNotEmpty()
                .allSatisfy(headers -> assertThat(headers.get("Authorization")).containsExactly("Bearer " + token));
    }

    @Test
    void anHttpsServerIsReachedThroughAnHttpProxy() throws IOException {
        url = url.replace("http:", "https:");
        try (ServerSocket proxy = new ServerSocket(0, 5, server.getAddress().getAddress())) {
            proxy.setSoTimeout(10_000);
            CompletableFuture<Run> run = CompletableFuture.supplyAsync(
                    () -> run("proxy-url: 'http://127.0.0.1:" + proxy.getLocalPort() + "'", ""));
            try (Socket client = proxy.accept()) {
                assertThat(client.getInputStream().readNBytes(7))
                        .asString(UTF_8)
                        .isEqualTo("CONNECT");
                client.getOutputStream().write("HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
                assertThat(run.join().err()).contains("403");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tls-server-name: hunter2          |                                   | 3 | cannot heed tls-server-name
        proxy-url: "socks5://127.0.0.1:1" |                                   | 3 | only a proxy-url of the form
        sever: hunter2                    |                                   | 3 | does not know this setting
                                          | token-file: hunter2               | 4 | does not know this setting
                                          | tokenFile: hunter2                | 4 | tokenFile cannot be read
                                          | tokenFile: config                 | 4 | one line of ASCII
                                          | as-groups: [hunter2]              | 4 | need as
                                          | as: a, as-groups: hunter2         | 4 | must be a list
                                          | as: hunter2é                      | 4 | only with ASCII
                                          | username: hunter2                 | 4 | must come together
                                          | client-certificate-data: hunter2  | 4 | must come together
                                          | auth-provider: {name: gcp}        | 4 | no auth-provider but oidc
                                          | exec: {command: "false"}          | 4 | gave no credential
                                          | token: hunter2, exec: {command: "false"} | 4 | two ways to log in
        """)
    void refusesWhatItCannotHeedBeforeAnyRequest(String cluster, String user, int line, String fault) {
        assertThat(run(cluster == null ? "" : cluster, user == null ? "" : user).failure(2))
                .contains("config:" + line + ":", fault)
                .doesNotContain("hunter2");
        assertThat(requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        200 | {"items": [{}]}       | has Nodes
        403 | {"message": "denied"} | failed with 403: denied
        404 | {}                    | failed with 404
        200 | a login page          | cannot tell
        """)
    void refusesAClusterThatMayHaveNodesUnlessAllowed(int code, String answer, String fault) {
        nodesCode = code;
        nodes = answer;

        assertThat(run("", "").failure(2)).contains(fault, "--allow-nodes");
        assertWouldPlay(run("", "", "--allow-nodes"));
    }

    @Test
    void aServerWithoutTheKindHasNoNodes() {
        discovery = "{\"resources\": []}";
        nodesCode = 404;

        assertWouldPlay(run("", ""));
    }

    /** The one scenario is skipped, which spares the pause before each step. */
    private static void assertWouldPlay(Run run) {
        assertThat(run.err()).contains("every scenario was skipped");
    }

    private Run run(String cluster, String user, String... flags) {
        Folder folder = new Folder(temp);
        Path config = folder.file("config", """
                current-context: a
                contexts: [{name: a, context: {cluster: a, user: a}}]
                clusters: [{name: a, cluster: {server: '%s', %s}}]
                users: [{name: a, user: {%s}}]
                """.formatted(url, cluster, user));
        Path suite = Path.of("../test-vectors/corpus/two-way/creates.yaml");
        return Run.of(Stream.concat(Stream.of("conformance", suite, "--kubeconfig", config), Stream.of(flags))
                .toArray());
    }
}
