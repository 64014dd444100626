package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static dev.fieldwise.server.Http.MERGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.Store;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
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
            new ApplyServerExtension(ApplyServer.builder().plainHttp().store(store));

    @Test
    void showsThePresentAndThenEachChangeAsTheSelectorSeesIt() {
        Http http = new Http(server);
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
        Http http = new Http(server);
        Iterator<String> events = http.watch(MAPS + "?");
        http.post(MAPS, "{metadata: {name: a, finalizers: [example.com/f]}}");
        http.delete(MAPS + "/a");
        http.send("PATCH", MAPS + "/a", MERGE, "{metadata: {finalizers: null}}");

        assertThat(Stream.generate(events::next).limit(3)).containsExactly("ADDED a", "MODIFIED a", "DELETED a");
    }

    @Test
    void endsWhenItsCrdIsChangedOrDeleted() {
        Http http = new Http(server);
        String crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/";
        String crd =
                "{metadata: {name: %1$ss.a.b}, spec: {group: a.b, scope: Cluster, names: {kind: %1$s, plural: %1$ss}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}";
        Stream.of("changed", "deleted").forEach(kind -> http.post(crds, crd.formatted(kind)));
        Iterator<String> ofChanged = http.watch("/apis/a.b/v1/changeds?");
        Iterator<String> ofDeleted = http.watch("/apis/a.b/v1/deleteds?");

        http.post("/apis/a.b/v1/deleteds", "{apiVersion: a.b/v1, kind: deleted, metadata: {name: d}}");
        http.send("PATCH", crds + "changeds.a.b", MERGE, "{spec: {names: {shortNames: [c]}}}");
        http.delete(crds + "deleteds.a.b");

        assertThat(ofChanged).isExhausted();
        assertThat(ofDeleted).toIterable().containsExactly("ADDED d", "DELETED d");
    }

    @Test
    void opensAsItsOptionsSay() {
        Http http = new Http(server);
        http.post(MAPS, "{metadata: {name: a}}");
        http.post(MAPS, "{metadata: {name: ab}}");
        String initial = MAPS + "?resourceVersionMatch=NotOlderThan&sendInitialEvents=";
        Map<String, String> expected = Map.of(
                initial + "true&allowWatchBookmarks=true",
                "ADDED a, ADDED ab, BOOKMARK , MODIFIED a",
                initial + "true&resourceVersion=1",
                "ADDED a, ADDED ab, MODIFIED a",
                initial + "false",
                "MODIFIED a",
                initial + "true&resourceVersion=999999",
                "ERROR 504",
                "/api/v1/watch/namespaces/default/configmaps/a?",
                "ADDED a, MODIFIED a");
        Map<String, Iterator<String>> watches = new HashMap<>();
        expected.keySet().forEach(path -> watches.put(path, http.watch(path)));
        http.send("PATCH", MAPS + "/a", MERGE, "{data: {k: v}}");

        expected.forEach((path, events) -> assertThat(
                        Stream.generate(watches.get(path)::next).limit(events.split(", ", -1).length))
                .as(path)
                .containsExactly(events.split(", ", -1)));
    }

    @Test
    void theLastBookmarkIsPastTheWritesToOtherKinds() throws IOException {
        Http http = new Http(server);
        String start = http.get(MAPS).at("/metadata/resourceVersion");
        String latest =
                http.post("/api/v1/namespaces", "{metadata: {name: other}}").at("/metadata/resourceVersion");
        URI watch = server.url()
                .resolve(MAPS + "?watch=1&allowWatchBookmarks=true&timeoutSeconds=3&resourceVersion=" + start);

        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(watch.toURL().openStream(), UTF_8))) {
            assertThat(Http.yaml(lines.readLine()))
                    .isEqualTo(Http.yaml(
                            "{type: BOOKMARK, object: {kind: ConfigMap, apiVersion: v1, metadata: {resourceVersion: '"
                                    + latest + "'}}}"));
        }
    }

    @Test
    void resumesAfterAVersionAndEndsOnTime() {
        Http http = new Http(server);
        String version = http.post(MAPS, "{metadata: {name: a}}").at("/metadata/resourceVersion");
        http.post(MAPS, "{metadata: {name: b}}");

        assertThat(http.watch(MAPS + "?timeoutSeconds=1&resourceVersion=" + version))
                .toIterable()
                .containsExactly("ADDED b");
    }

    @Test
    void aVersionThatTheStoreHasForgottenGets410() {
        flood(10_001, 1);

        assertThat(new Http(server).watch(MAPS + "?resourceVersion=2"))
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
