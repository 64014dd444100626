package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Owners are made, deleted and made again under one name, each through one server, and their dependents at once through the other. */
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CollectorRaceTest {
    private static final int CLIENTS = 4;
    private static final int ROUNDS = 12;
    private static final String MAPS = "/api/v1/namespaces/default/configmaps";

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    @NeedsTools
    void twoCollectorsOnOneEtcdDeleteNothingWhoseOwnerExists(@TempDir Path data) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try (Daemon etcd = Daemon.etcd(data, Daemon.freeUrl());
                ApplyServer one = collectorOn(etcd);
                ApplyServer other = collectorOn(etcd)) {
            List<Callable<List<String>>> clients = IntStream.range(0, CLIENTS)
                    .<Callable<List<String>>>mapToObj(
                            id -> () -> id % 2 == 0 ? race("c" + id, one, other) : race("c" + id, other, one))
                    .toList();
            List<String> survivors = new ArrayList<>();
            for (Future<List<String>> each : threads.invokeAll(clients)) {
                survivors.addAll(each.get());
            }
            one.awaitIdle();
            other.awaitIdle();

            assertThat(send(one, "GET", "", "")
                            .path("items")
                            .valueStream()
                            .map(item -> item.at("/metadata/name").asText()))
                    .containsExactlyInAnyOrderElementsOf(survivors);
        } finally {
            threads.shutdownNow();
        }
    }

    /** It gives the names of all that must be left. */
    private List<String> race(String prefix, ApplyServer one, ApplyServer other) {
        List<String> survivors = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            String name = prefix + "-" + round;
            String first = create(one, name, "");
            create(other, name + "-of-first", first);
            create(other, name + "-adopted", first);
            if (round % 3 == 0) {
                send(one, "DELETE", "/" + name + "?propagationPolicy=Orphan", "");
                survivors.addAll(List.of(name + "-of-first", name + "-adopted"));
                continue;
            }
            send(one, "DELETE", "/" + name, "");
            String second = create(one, name, "");
            // This races with the collectors. If it is first, they must let go of what they had decided to delete.
            JsonNode adopted = send(
                    other, "PATCH", "/" + name + "-adopted", "{\"metadata\": {\"ownerReferences\": [" + second + "]}}");
            if (adopted.path("kind").asText().equals("ConfigMap")) {
                survivors.add(name + "-adopted");
            }
            create(other, name + "-of-second", second);
            survivors.addAll(List.of(name, name + "-of-second"));
        }
        return survivors;
    }

    /** It gives a reference to the new object. */
    private String create(ApplyServer server, String name, String owner) {
        JsonNode created = send(
                server,
                "POST",
                "",
                "{\"metadata\": {\"name\": \"%s\", \"ownerReferences\": [%s]}}".formatted(name, owner));
        assertThat(created.path("kind").asText()).isEqualTo("ConfigMap");
        return "{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\", \"name\": \"%s\", \"uid\": %s}"
                .formatted(name, created.at("/metadata/uid"));
    }

    private JsonNode send(ApplyServer server, String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(server.url().resolve(MAPS + path))
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return JsonText.parse(client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body());
    }

    private static ApplyServer collectorOn(Daemon etcd) throws IOException {
        return ApplyServer.builder()
                .plainHttp()
                .controllers()
                .store(EtcdStore.at(List.of(etcd.url())))
                .start();
    }
}
