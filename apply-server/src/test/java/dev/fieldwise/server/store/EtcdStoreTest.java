package dev.fieldwise.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.server.ApplyServer;
import io.etcd.jetcd.Auth;
import io.etcd.jetcd.ByteSequence;
import io.etcd.jetcd.Client;
import io.etcd.jetcd.ClientBuilder;
import io.etcd.jetcd.auth.Permission;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** On a real etcd with a small quota, where the server's login may use only its own keys and expires after a second. */
@EnabledIfEnvironmentVariable(named = "FIELDWISE_TEST_TOOLS", matches = ".+")
@Timeout(90)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class EtcdStoreTest {
    private static final String ROOT = "/fieldwise/v1/";
    private static final int QUOTA = 24 << 20;
    private static final String LARGE = "x".repeat(500_000);

    private static Process etcd;
    private static String url;

    @BeforeAll
    static void start(@TempDir Path data) throws Exception {
        url = freeUrl();
        etcd = new ProcessBuilder(
                        Path.of(System.getenv("FIELDWISE_TEST_TOOLS"), "etcd").toString(),
                        "--data-dir=" + data,
                        "--listen-client-urls=" + url,
                        "--advertise-client-urls=" + url,
                        "--listen-peer-urls=" + freeUrl(),
                        "--heartbeat-interval=10",
                        "--election-timeout=100",
                        "--quota-backend-bytes=" + QUOTA,
                        "--bcrypt-cost=4",
                        "--auth-token-ttl=1")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Client admin = Client.builder().endpoints(url).build()) {
            Auth auth = admin.getAuthClient();
            for (ByteSequence name : List.of(bytes("root"), bytes("server"))) {
                auth.userAdd(name, bytes("password")).get();
                auth.roleAdd(name).get();
                auth.userGrantRole(name, name).get();
            }
            auth.roleGrantPermission(bytes("server"), bytes(ROOT), bytes("/fieldwise/v10"), Permission.Type.READWRITE)
                    .get();
            auth.authEnable().get();
        }
    }

    @AfterAll
    static void stop() {
        etcd.destroyForcibly().onExit().join();
    }

    @Test
    void aClientOfOnesOwnListsMoreThanItsLargestMessage() throws InterruptedException {
        try (Store store = EtcdStore.of(login().build())) {
            long before = put(store, "list", "");
            IntStream.range(10, 20).forEach(index -> put(store, "list/" + index, LARGE));

            assertThat(store.list(ROOT + "list/", "", Integer.MAX_VALUE, Store.NONE)
                            .entries())
                    .hasSize(10);
            assertThat(store.list(ROOT + "list/", "", 9, Store.NONE).lastKey()).endsWith("18");
            assertThat(watch(store, "list/", before).take()).isEqualTo("REVISION_TOO_OLD");
        }
    }

    @Test
    void aNewWatchLogsInAgain() throws InterruptedException {
        try (Store store = EtcdStore.of(login().build())) {
            long before = put(store, "login", "1");
            put(store, "login", "2");
            // etcd looks for expired tokens once a second, and any call would renew ours.
            Thread.sleep(2200);

            assertThat(watch(store, "login", before).take()).isEqualTo("2");
        }
    }

    @Test
    void watchesOfOnePrefixEachGetWhatFollowsTheirRevision() throws InterruptedException {
        try (Store store = EtcdStore.of(login().build())) {
            long first = put(store, "shared", "1");
            long second = put(store, "shared", "2");
            BlockingQueue<String> late = watch(store, "shared", second);
            BlockingQueue<String> early = watch(store, "shared", first);
            BlockingQueue<String> future = watch(store, "shared", second + 1);
            assertThat(early.take()).isEqualTo("2");
            Stream.of("3", "4").forEach(value -> put(store, "shared", value));

            assertThat(List.of(early.take(), early.take(), late.take(), late.take(), future.take()))
                    .containsExactly("3", "4", "3", "4", "4");
        }
    }

    @Test
    void compactsAfterAnInterval() throws InterruptedException {
        try (Store store = compacting(Duration.ofMillis(50), Integer.MAX_VALUE)) {
            long first = put(store, "interval", "1");
            put(store, "interval", "2");

            while (remembers(store, first)) {
                Thread.sleep(20);
            }
            assertThat(store.get(ROOT + "interval").orElseThrow().value()).isEqualTo("2");
        }
    }

    @Test
    void aBusyWriterDoesNotFillIt() throws InterruptedException {
        try (Store store = compacting(Duration.ofHours(1), 1 << 20)) {
            long first = put(store, "busy", LARGE);
            for (int written = 0; written < QUOTA; written += LARGE.length()) {
                put(store, "busy", LARGE);
                // etcd frees pages only as it commits, ten times a second.
                Thread.sleep(10);
            }

            assertThat(remembers(store, first)).isFalse();
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aFullOneSaysSoAndIsNotReady() throws Exception {
        Store store = EtcdStore.of(login().build());
        try (ApplyServer server = ApplyServer.builder().plainHttp().store(store).start()) {
            assertThat(send(server, "GET", "/readyz")).isEqualTo("200 ok");
            assertThatThrownBy(() -> IntStream.range(0, 1000).forEach(index -> put(store, "full/" + index, LARGE)))
                    .hasMessageContaining("the store is full");

            assertThat(send(server, "GET", "/readyz")).startsWith("503").contains("the store is full");
            assertThat(send(server, "GET", "/livez")).isEqualTo("200 ok");
            assertThat(send(server, "DELETE", "/api/v1/namespaces/kube-node-lease"))
                    .startsWith("500")
                    .contains("the store is full");
        }
    }

    private static String send(ApplyServer server, String method, String path) throws Exception {
        HttpResponse<String> answer = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(server.url().resolve(path))
                                .method(method, HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
        return answer.statusCode() + " " + answer.body();
    }

    private static Store compacting(Duration interval, long bytes) {
        return new EtcdStore(new EtcdConnection(login()), new EtcdCompactor.Schedule(interval, bytes));
    }

    private static boolean remembers(Store store, long revision) {
        try {
            store.count(ROOT, "", revision);
            return true;
        } catch (StoreException e) {
            assertThat(e.reason()).isEqualTo(StoreException.Reason.REVISION_TOO_OLD);
            return false;
        }
    }

    private static long put(Store store, String name, String value) {
        return store.compareAndSwap(ROOT + name, store.revisionOf(ROOT + name), value)
                .orElseThrow();
    }

    private static BlockingQueue<String> watch(Store store, String prefix, long after) {
        BlockingQueue<String> values = new LinkedBlockingQueue<>();
        store.watch(ROOT + prefix, after, new Store.Listener() {
            @Override
            public void changed(Store.Event event) {
                values.add(event.after().value());
            }

            @Override
            public void failed(StoreException cause) {
                values.add(cause.reason().name());
            }
        });
        return values;
    }

    private static ClientBuilder login() {
        return Client.builder().endpoints(url).user(bytes("server")).password(bytes("password"));
    }

    private static ByteSequence bytes(String text) {
        return ByteSequence.from(text, UTF_8);
    }

    private static String freeUrl() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return "http://127.0.0.1:" + socket.getLocalPort();
        }
    }
}
