package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** 16 managers each count up a key of their own in one ConfigMap. A lost write would show as a count that goes back. */
@Timeout(value = 400, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConcurrentAppliesTest {
    private static final int MANAGERS = 16;
    private static final int ON_ETCD = Integer.getInteger("applies", 20);

    /** These wait for no disk, and lose no race. */
    private static final int IN_MEMORY = 3 * ON_ETCD;

    private static final String PATH = "/api/v1/namespaces/default/configmaps/counts";

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicIntegerArray acknowledged = new AtomicIntegerArray(MANAGERS);

    @Test
    void noneIsLostInMemory() throws Exception {
        try (ApplyServer server = ApplyServer.builder().plainHttp().start()) {
            applyAll(List.of(server.url()), IN_MEMORY, () -> {});

            assertComplete(server.url(), IN_MEMORY);
        }
    }

    @Test
    @NeedsTools
    void noneIsLostThroughTwoServersThoughOneAndThenEtcdAreKilled(@TempDir Path data) throws Exception {
        try (Daemon etcd = Daemon.etcd(data, Daemon.freeUrl());
                Daemon doomed = Daemon.serve("--plain-http", "--etcd=" + etcd.url());
                ApplyServer survivor = serverOn(etcd)) {
            applyAll(List.of(doomed.url(), survivor.url()), ON_ETCD, doomed::kill);
            assertThat(doomed.process().isAlive()).isFalse();
            etcd.kill();

            try (Daemon restarted = Daemon.etcd(data, etcd.url());
                    ApplyServer fresh = serverOn(restarted)) {
                assertComplete(fresh.url(), ON_ETCD);
                assertComplete(survivor.url(), ON_ETCD);
            }
        }
    }

    private static ApplyServer serverOn(Daemon etcd) throws IOException {
        return ApplyServer.builder()
                .plainHttp()
                .store(EtcdStore.at(List.of(etcd.url())))
                .start();
    }

    private void applyAll(List<URI> servers, int appliesEach, Runnable midway) throws Exception {
        AtomicInteger done = new AtomicInteger();
        List<Callable<Object>> managers = IntStream.range(0, MANAGERS)
                .mapToObj(manager -> Executors.callable(() -> {
                    for (int count = 1; count <= appliesEach; count++) {
                        apply(manager, count, servers.subList(manager % servers.size(), servers.size()));
                        if (done.incrementAndGet() == MANAGERS * appliesEach / 2) {
                            midway.run();
                        }
                    }
                }))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(MANAGERS);
        try {
            for (Future<Object> manager : threads.invokeAll(managers)) {
                manager.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** The answer must hold all that was acknowledged, to anyone, before the request began. */
    private void apply(int manager, int count, List<URI> servers) {
        int[] before = IntStream.range(0, MANAGERS).map(acknowledged::get).toArray();
        String config =
                "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"counts\"},\"data\":{\"m%d\":\"%d\"}}"
                        .formatted(manager, count);
        Function<URI, CompletableFuture<JsonNode>> sendTo =
                server -> send(HttpRequest.newBuilder(server.resolve(PATH + "?fieldManager=m" + manager))
                        .header("Content-Type", "application/apply-patch+yaml")
                        .method("PATCH", HttpRequest.BodyPublishers.ofString(config)));
        JsonNode object = sendTo.apply(servers.get(0))
                .exceptionallyCompose(broken ->
                        servers.size() > 1 ? sendTo.apply(servers.get(1)) : CompletableFuture.failedFuture(broken))
                .join();
        assertThat(object.at("/data/m" + manager).asInt()).as("%s", object).isEqualTo(count);
        for (int other = 0; other < MANAGERS; other++) {
            assertThat(object.at("/data/m" + other).asInt()).isGreaterThanOrEqualTo(before[other]);
        }
        acknowledged.set(manager, count);
    }

    private void assertComplete(URI server, int appliesEach) {
        JsonNode object = send(HttpRequest.newBuilder(server.resolve(PATH))).join();
        assertThat(object.path("data"))
                .as("%s", object)
                .hasSize(MANAGERS)
                .allMatch(count -> count.asInt() == appliesEach);
        assertThat(object.at("/metadata/managedFields")).hasSize(MANAGERS);
    }

    private CompletableFuture<JsonNode> send(HttpRequest.Builder request) {
        return client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> JsonText.parse(response.body()));
    }
}
