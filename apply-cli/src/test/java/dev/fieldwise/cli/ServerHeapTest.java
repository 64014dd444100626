package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Large objects and slow clients do not exhaust the server's heap. Maven runs this in one of 256 MB. */
@Tag("small-heap")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerHeapTest {
    private static final String MAPS = "/api/v1/namespaces/default/configmaps";
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    /** Java keeps a text with such a character in two bytes each. */
    private static final String LARGE = "€" + "x".repeat(500_000);

    private Store store;
    private ApplyServer server;

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void aLongListIsStreamedFromMemory() throws Exception {
        start(Store.inMemory());
        IntStream.range(0, 100).forEach(index -> write("m" + index));

        assertThat(length(send("GET", MAPS, "application/vnd.kubernetes.protobuf")))
                .isGreaterThan(50_000_000);
        assertThat(length(send("DELETE", MAPS, "application/json"))).isGreaterThan(50_000_000);
    }

    @Test
    @NeedsTools
    void onEtcdStalledWatchersAreDroppedAndAWatchFromFarBackExpires(@TempDir Path data) throws Exception {
        assumeSmallHeap();
        try (Daemon etcd = Daemon.etcd(data, Daemon.freeUrl())) {
            start(EtcdStore.at(List.of(etcd.url())));
            List<Socket> watchers = List.of(stalledWatcher(), stalledWatcher(), stalledWatcher());
            long first = write("a");
            IntStream.range(0, 30).forEach(unused -> write("a"));
            IntStream.range(0, 50).forEach(index -> write("m" + index));

            for (Socket watcher : watchers) {
                assertThat(length(watcher.getInputStream())).isLessThan(25_000_000);
            }
            assertThat(length(send("GET", MAPS, "application/json"))).isGreaterThan(25_000_000);
            assertThat(send("GET", MAPS + "?watch=1&resourceVersion=" + first, "application/json")
                            .readNBytes(1000))
                    .asString(UTF_8)
                    .contains("\"code\":410");
        }
    }

    @Test
    void aFullMemorySaysSoAndStillDeletes() throws Exception {
        start(Store.inMemory());

        assertThatThrownBy(() -> IntStream.range(0, 300).forEach(index -> write("m" + index)))
                .hasMessageContaining("the store is full");
        assertThat(send("GET", "/readyz", "*/*")).asString(UTF_8).contains("the store is full");
        length(send("DELETE", MAPS + "/m0", "*/*"));
        assertThat(send("GET", "/readyz", "*/*")).asString(UTF_8).isEqualTo("ok");
    }

    private static void assumeSmallHeap() {
        assumeTrue(Runtime.getRuntime().maxMemory() <= 256 << 20);
    }

    private void start(Store objects) throws IOException {
        assumeSmallHeap();
        store = objects;
        server = ApplyServer.builder().plainHttp().store(store).start();
    }

    private Socket stalledWatcher() throws IOException {
        Socket socket = new Socket(server.url().getHost(), server.url().getPort());
        socket.getOutputStream()
                .write(("GET " + MAPS + "?watch=1 HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");
        return socket;
    }

    private long write(String name) {
        String key = "/fieldwise/v1/core/configmaps/default/" + name;
        String value =
                "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"namespace\":\"default\",\"name\":\""
                        + name + "\"},\"data\":{\"k\":\"" + LARGE + "\"}}";
        return store.compareAndSwap(key, store.revisionOf(key), value).orElseThrow();
    }

    private InputStream send(String method, String path, String accept) throws Exception {
        return CLIENT.send(
                        HttpRequest.newBuilder(server.url().resolve(path))
                                .header("Accept", accept)
                                .method(method, HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    private static long length(InputStream body) throws IOException {
        try (body) {
            return body.transferTo(OutputStream.nullOutputStream());
        }
    }
}
