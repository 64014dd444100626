package dev.fieldwise.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetyTest {
    @ParameterizedTest
    @CsvSource({
        "localhost:1, 200",
        "127.0.0.1, 200",
        "'[::1]:1', 200",
        "example.com, 403",
        "127.0.0.1.example.com, 403",
        "'a b', 400"
    })
    void answersOnlyToALoopbackName(String host, int code) throws IOException {
        try (ApplyServer server = ApplyServer.builder().plainHttp().start();
                Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            socket.getOutputStream()
                    .write(("GET /api HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));

            assertThat(socket.getInputStream().readAllBytes())
                    .asString(UTF_8)
                    .startsWith("HTTP/1.1 " + code)
                    .contains("\"kind\"");
        }
    }

    @Test
    void plainHttpRefusesWhatAWebPageSends() throws IOException {
        try (ApplyServer server = ApplyServer.builder().plainHttp().start();
                KubernetesClient client = new KubernetesClientBuilder()
                        .withConfig(Config.fromKubeconfig(server.kubeconfig()))
                        .build()) {
            Http http = new Http(server);
            for (String origin : List.of("https://example.com", "null", "", "http://127.0.0.1:1")) {
                assertThat(http.withHeaders("Origin", origin).get(Http.MAPS).code())
                        .isEqualTo(403);
                assertThat(http.withHeaders("Origin", origin)
                                .post(Http.MAPS, "{metadata: {name: a}}")
                                .code())
                        .isEqualTo(403);
            }
            assertThat(http.withHeaders("Origin", server.url().toString())
                            .post(Http.MAPS, "{metadata: {name: a}}")
                            .code())
                    .isEqualTo(403);
            assertThat(http.get(Http.MAPS).names()).isEmpty();
            assertThat(http.withHeaders("Impersonate-User", "bob")
                            .get(Http.MAPS)
                            .code())
                    .isEqualTo(403);

            // fabric8 names the server itself as the origin of each watch.
            CompletableFuture<String> first = new CompletableFuture<>();
            client.namespaces().withName("default").watch(new Watcher<>() {
                @Override
                public void eventReceived(Action action, Namespace namespace) {
                    first.complete(namespace.getMetadata().getName());
                }

                @Override
                public void onClose(WatcherException cause) {
                    first.completeExceptionally(cause);
                }
            });
            assertThat(first).succeedsWithin(Duration.ofSeconds(30)).isEqualTo("default");
        }
    }

    @Test
    void byDefaultEachServerHasTlsAndATokenOfItsOwn() throws IOException {
        try (ApplyServer server = ApplyServer.builder().start();
                ApplyServer other = ApplyServer.builder().start()) {
            String othersToken = Config.fromKubeconfig(other.kubeconfig()).getAutoOAuthToken();

            assertThat(server.url()).hasScheme("https");
            assertThat(namespaces(server.kubeconfig().replace("127.0.0.1", "localhost")))
                    .isEqualTo(4);
            for (String header : List.of("", "Bearer", "Bearer " + othersToken)) {
                assertThat(new Http(server)
                                .withHeaders("Authorization", header)
                                .get(Http.MAPS)
                                .failure())
                        .isEqualTo("401 Unauthorized");
            }
        }
    }

    @Test
    void doesNotListenOpenlyWithoutTlsAndTokens() {
        assertThatThrownBy(() -> ApplyServer.builder()
                        .address(InetAddress.getByAddress(new byte[4]))
                        .start())
                .hasMessageContaining("TLS and bearer tokens");
    }

    @Test
    void withTlsItTakesOnlyItsTokens(@TempDir Path temp) throws Exception {
        char[] password = "password".toCharArray();
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String arguments =
                "-genkeypair -alias k -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -keystore keys -storepass password";
        new ProcessBuilder(Stream.concat(Stream.of(keytool), Stream.of(arguments.split(" ")))
                        .toList())
                .directory(temp.toFile())
                .start()
                .waitFor();
        KeyStore keys = KeyStore.getInstance(temp.resolve("keys").toFile(), password);

        assertThatThrownBy(() -> ApplyServer.builder()
                        .secure(
                                KeyPairGenerator.getInstance("EC")
                                        .generateKeyPair()
                                        .getPrivate(),
                                List.of((X509Certificate) keys.getCertificate("k")),
                                List.of("t"))
                        .start())
                .hasMessageContaining("key");
        try (ApplyServer server = ApplyServer.builder()
                .secure(
                        (PrivateKey) keys.getKey("k", password),
                        List.of((X509Certificate) keys.getCertificate("k")),
                        List.of("first", "second"))
                .start()) {
            assertThat(namespaces(server.kubeconfig())).isEqualTo(4);
            assertThat(namespaces(server.kubeconfig().replace("token: first", "token: second")))
                    .isEqualTo(4);
            assertThatThrownBy(() -> namespaces(server.kubeconfig().replace("token: first", "token: third")))
                    .hasMessageContaining("Unauthorized");
            assertThatThrownBy(() -> namespaces(server.kubeconfig().replace("token: first", "{}")))
                    .hasMessageContaining("Unauthorized");
        }
    }

    @Test
    void aHookThatFailsLeaksNothingToTheLogOrTheClient() throws IOException {
        AdmissionPlugin failing = new AdmissionPlugin.Mutating() {
            @Override
            public String name() {
                return "failing";
            }

            @Override
            public void mutate(Review review) {
                throw new AssertionError(review.object().toString());
            }
        };
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        StreamHandler capture = new StreamHandler(log, new SimpleFormatter());
        Logger logger = Logger.getLogger("dev.fieldwise.server");
        logger.setUseParentHandlers(false);
        logger.addHandler(capture);
        try (ApplyServer server = ApplyServer.builder()
                .hooks(handler -> handler.admission(failing))
                .start()) {
            Http.Answer answer = new Http(server).post(Http.MAPS, "{metadata: {name: a}, data: {k: hunter2}}");
            capture.flush();

            assertThat(answer.failure()).isEqualTo("500 InternalError");
            assertThat(log.toString(UTF_8) + answer.body())
                    .contains("POST failed with java.lang.AssertionError")
                    .doesNotContain("hunter2");
        } finally {
            logger.removeHandler(capture);
        }
    }

    @Test
    void anObjectCreatedWhileItsNamespaceIsDeletedDoesNotOutliveIt() throws IOException {
        CompletableFuture<Http> client = new CompletableFuture<>();
        AdmissionPlugin deleting = new AdmissionPlugin.Mutating() {
            @Override
            public String name() {
                return "deleting";
            }

            @Override
            public void mutate(Review review) {
                if (review.object().has("data")) {
                    client.join().delete("/api/v1/namespaces/brief");
                }
            }
        };
        try (ApplyServer server = ApplyServer.builder()
                .hooks(handler -> handler.admission(deleting))
                .start()) {
            Http http = new Http(server);
            client.complete(http);
            http.post("/api/v1/namespaces", "{metadata: {name: brief}}");

            assertThat(http.post("/api/v1/namespaces/brief/configmaps", "{metadata: {name: a}, data: {k: v}}")
                            .code())
                    .isEqualTo(404);
            assertThat(http.get("/api/v1/configmaps").names()).isEmpty();
        }
    }

    private static int namespaces(String kubeconfig) {
        try (KubernetesClient client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(kubeconfig))
                .build()) {
            return client.namespaces().list().getItems().size();
        }
    }
}
