package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.store.EtcdStore;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both stores keep one contract. */
class StoresTest {
    @Test
    void inMemory() throws Exception {
        try (Store store = Store.inMemory()) {
            keepsTheContract(store);
        }
    }

    @Test
    @NeedsTools
    void inEtcd(@TempDir Path data) throws Exception {
        try (Daemon etcd = Daemon.etcd(data, Daemon.freeUrl());
                Store store = EtcdStore.at(List.of(etcd.url()))) {
            keepsTheContract(store);

            String etcdctl =
                    Path.of(System.getenv(NeedsTools.FOLDER), "etcdctl").toString();
            long latest = store.list("/", "", 1, Store.NONE).revision();
            assertThat(new ProcessBuilder(etcdctl, "--endpoints=" + etcd.url(), "compact", "" + latest)
                            .start()
                            .waitFor())
                    .isZero();
            assertThat(watch(store, 1).poll(30, TimeUnit.SECONDS)).isEqualTo("REVISION_TOO_OLD");
            assertThatThrownBy(() -> store.compareAndSwap("/big", Store.NONE, "x".repeat(3 << 20)))
                    .extracting("reason")
                    .hasToString("VALUE_TOO_LARGE");
        }
    }

    @Test
    void theStoredFormIsPlainJsonUnderAVersionedKey() throws IOException {
        Store store = Store.inMemory();
        ApplyServer.builder().store(store).start().close();

        JsonNode stored = JsonText.parse(
                store.get("/fieldwise/v1/core/namespaces/default").orElseThrow().value());
        assertThat(stored.at("/metadata/name").asText()).isEqualTo("default");
        assertThat(stored.path("metadata").has("resourceVersion")).isFalse();
    }

    private static void keepsTheContract(Store store) throws InterruptedException {
        long first = store.compareAndSwap("/k/a", Store.NONE, "ä").orElseThrow();
        long second = store.compareAndSwap("/k/b", Store.NONE, "1").orElseThrow();
        store.compareAndSwap("/kk", Store.NONE, "outside");
        BlockingQueue<String> events = watch(store, first);

        assertThat(store.compareAndSwap("/k/a", Store.NONE, "lost")).isEmpty();
        assertThat(store.compareAndSwap("/k/a", second, null)).isEmpty();
        long third = store.compareAndSwap("/k/b", second, "2").orElseThrow();
        store.compareAndSwap("/k/a", first, null);

        assertThat(store.get("/k/a")).isEmpty();
        assertThat(store.revisionOf("/k/b")).isEqualTo(third);
        assertThat(store.list("/k/", "", 10, Store.NONE).entries())
                .containsExactly(new Store.Entry("/k/b", "2", third));
        assertThat(store.list("/k/", "", 1, second).entries()).containsExactly(new Store.Entry("/k/a", "ä", first));
        assertThat(store.list("/k/", "/k/a", 10, second).entries())
                .containsExactly(new Store.Entry("/k/b", "1", second));
        assertThatThrownBy(() -> store.list("/k/", "", 1, third + 100))
                .extracting("reason")
                .hasToString("REVISION_TOO_NEW");
        for (String event : List.of("/k/b: none to 1", "/k/b: 1 to 2", "/k/a: ä to none")) {
            assertThat(events.poll(30, TimeUnit.SECONDS)).isEqualTo(event);
        }
    }

    private static BlockingQueue<String> watch(Store store, long after) {
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        Function<Store.Entry, String> value = entry -> entry == null ? "none" : entry.value();
        store.watch("/k/", after, new Store.Listener() {
            @Override
            public void changed(Store.Event event) {
                events.add(event.key() + ": " + value.apply(event.before()) + " to " + value.apply(event.after()));
            }

            @Override
            public void failed(StoreException cause) {
                events.add(cause.reason().name());
            }
        });
        return events;
    }
}
