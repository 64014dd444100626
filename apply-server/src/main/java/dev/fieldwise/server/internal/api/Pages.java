package dev.fieldwise.server.internal.api;

import java.util.function.Consumer;
import dev.fieldwise.server.store.Store;

/** Goes through any number of entries, with few of them in memory. */
final class Pages {
    private static final int SIZE = 500;

    private Pages() {}

    /** Each page is read as it is then, so the action may write. It gives the revision of the first, from which a watch misses nothing. */
    static long forEach(Store store, String prefix, Consumer<Store.Entry> action) {
        Store.Page page = store.list(prefix, "", SIZE, Store.NONE);
        long first = page.revision();
        page.entries().forEach(action);
        while (page.entries().size() == SIZE) {
            page = store.list(prefix, page.entries().get(SIZE - 1).key(), SIZE, Store.NONE);
            page.entries().forEach(action);
        }
        return first;
    }
}
