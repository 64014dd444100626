package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static dev.fieldwise.server.Http.MERGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.util.Iterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchTest {
    private final Store store = Store.inMemory();

    @RegisterExtension
    final ApplyServerExtension server =
            new ApplyServerExtension(ApplyServer.builder().store(store));

    @Test
    void showsThePresentAndThenEachChangeAsTheSelectorSeesIt() {
        Http http = new Http(server.url());
        http.post(MAPS, "{metadata: {name: a, labels: {x: v}}}");
        Iterator<String> events = http.watch(MAPS + "?labelSelector=x");

        http.post(MAPS, "{metadata: {name: b}}");
        http.send("PATCH", MAPS + "/a", MERGE, "{}");
        http.send("PATCH", MAPS + "/b", MERGE, "{metadata: {labels: {x: v}}}");
        http.send("PATCH", MAPS + "/b", MERGE, "{data: {k: v}}");
        http.send("PATCH", MAPS + "/a", MERGE, "{metadata: {labels: null}}");
        http.delete(MAPS + "/b");

        assertThat(Stream.generate(events::next).limit(5))
                .containsExactly("ADDED a", "ADDED b", "MODIFIED b", "DELETED a", "DELETED b");
    }

    @Test
    void theLastFinalizerGoesWithTheObjectInOneEvent() {
        Http http = new Http(server.url());
        Iterator<String> events = http.watch(MAPS + "?");
        http.post(MAPS, "{metadata: {name: a, finalizers: [example.com/f]}}");
        http.delete(MAPS + "/a");
        http.send("PATCH", MAPS + "/a", MERGE, "{metadata: {finalizers: null}}");

        assertThat(Stream.generate(events::next).limit(3)).containsExactly("ADDED a", "MODIFIED a", "DELETED a");
    }

    @Test
    void eventsHaveTheFieldsThatACrdHasGainedSince() {
        Http http = new Http(server.url());
        String crd =
                "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ws.a.b}, spec: {group: a.b, scope: Cluster, names: {kind: W, plural: ws}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {%s: {type: string}}}}}]}}";
        String path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/ws.a.b?fieldManager=m";
        http.send("PATCH", path, Http.APPLY, crd.formatted("old"));
        Iterator<String> events = http.watch("/apis/a.b/v1/ws?");
        http.send("PATCH", path, Http.APPLY, crd.formatted("code"));
        http.post("/apis/a.b/v1/ws", "{apiVersion: a.b/v1, kind: W, metadata: {name: w}, code: ' with the new field'}");

        assertThat(events.next()).isEqualTo("ADDED w with the new field");
    }

    @Test
    void resumesAfterAVersionAndEndsOnTime() {
        Http http = new Http(server.url());
        String version = http.post(MAPS, "{metadata: {name: a}}").at("/metadata/resourceVersion");
        http.post(MAPS, "{metadata: {name: b}}");

        assertThat(http.watch(MAPS + "?timeoutSeconds=1&resourceVersion=" + version))
                .toIterable()
                .containsExactly("ADDED b");
    }

    @Test
    void aVersionThatTheStoreHasForgottenGets410() {
        flood(10_001, 1);

        assertThat(new Http(server.url()).watch(MAPS + "?resourceVersion=2"))
                .toIterable()
                .containsExactly("ERROR 410");
    }

    @Test
    void dropsAWatcherThatDoesNotRead() throws IOException {
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            socket.getOutputStream()
                    .write(("GET " + MAPS + "?watch=1 HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");

            flood(300, 1_000_000);

            assertThat(socket.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isLessThan(100_000_000);
        }
    }

    private void flood(int writes, int size) {
        String key = "/fieldwise/v1/core/configmaps/default/flood";
        String value =
                "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"flood\"},\"data\":{\"k\":\""
                        + "x".repeat(size) + "\"}}";
        IntStream.range(0, writes).forEach(unused -> store.compareAndSwap(key, store.revisionOf(key), value));
    }
}
