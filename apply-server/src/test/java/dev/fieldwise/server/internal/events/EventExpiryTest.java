package dev.fieldwise.server.internal.events;

import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventExpiryTest {
    private final Store store = Store.inMemory();
    private final Instant start = Instant.now();
    private final List<String> emptied = new ArrayList<>();

    @Test
    void anEventGoesAnHourAfterItsLastWrite() {
        try (EventExpiry expiry = new EventExpiry(store, emptied::add)) {
            write("core/events", "once", -500, -500);
            write("core/events", "twice", 0, 0);
            write("core/configmaps", "other", -500, -500);
            expiry.sweep(minute(1));
            write("core/events", "twice", 0, 0);
            expiry.sweep(minute(30));

            expiry.sweep(minute(60));
            assertThat(names()).containsExactly("other", "once", "twice");
            expiry.sweep(minute(61));
            assertThat(names()).containsExactly("other", "twice");
            expiry.sweep(minute(90));
            assertThat(names()).containsExactly("other");
            assertThat(emptied).containsExactly("default", "default");
        }
    }

    @Test
    void oneFromBeforeTheStartGoesByItsTimes() {
        write("core/events", "old", -70, -70);
        write("core/events", "updated", -70, -30);
        write("core/events", "earlier", -70, -70);
        write("core/events", "future", 500, 500);
        try (EventExpiry expiry = new EventExpiry(store, emptied::add)) {
            expiry.sweep(minute(1));
            assertThat(names()).containsExactly("future", "updated");
            expiry.sweep(minute(31));
            assertThat(names()).containsExactly("future");
            expiry.sweep(minute(61));
            assertThat(names()).isEmpty();
        }
    }

    private Instant minute(int sinceStart) {
        return start.plus(sinceStart, MINUTES);
    }

    private void write(String collection, String name, int created, int updated) {
        String key = StoredObject.ROOT + collection + "/default/" + name;
        store.compareAndSwap(key, store.revisionOf(key), """
                {"metadata": {"namespace": "default", "creationTimestamp": "%s", "managedFields": [{"time": "%s"}]}}
                """.formatted(minute(created), minute(updated)));
    }

    private List<String> names() {
        return store.list("/", "", 10, Store.NONE).entries().stream()
                .map(entry -> entry.key().replaceFirst(".*/", ""))
                .toList();
    }
}
