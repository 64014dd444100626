package dev.fieldwise.server.internal.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The roles and bindings that a cluster starts with. They are stored as they were recorded, since 131 real writes would slow each start. */
final class StockRoles {
    private static final String PREFIX = StoredObject.ROOT + "rbac.authorization.k8s.io/";
    private static final List<String> LINES = read();

    private StockRoles() {}

    /** Writes those that are missing, and gives their revisions by key. */
    static Map<String, Long> writeTo(Store store) {
        Set<String> present =
                Pages.all(store, PREFIX).stream().map(Store.Entry::key).collect(toSet());
        String now = '"' + Timestamps.print(Instant.now()) + '"';
        Map<String, Long> written = new HashMap<>();
        for (String line : LINES) {
            int tab = line.indexOf('\t');
            String key = PREFIX + line.substring(0, tab);
            if (!present.contains(key)) {
                String object = line.substring(tab + 1)
                        .replace("\"TIME\"", now)
                        .replace("\"UID\"", "\"" + UUID.randomUUID() + "\"");
                store.compareAndSwap(key, Store.NONE, object).ifPresent(revision -> written.put(key, revision));
            }
        }
        return written;
    }

    private static List<String> read() {
        try (InputStream table = StockRoles.class.getResourceAsStream("stock-roles.tsv")) {
            return new String(table.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
