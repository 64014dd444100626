package dev.fieldwise.server.internal.storage;

import dev.fieldwise.server.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Goes through any number of entries, with few of them in memory. */
public final class Pages {
    public static final int MOST_ENTRIES = 500;

    private static final int CHARACTERS = 2 << 20;

    private Pages() {}

    /** Each page is read as it is then, so the action may write. It gives the revision of the first, from which a watch misses nothing. */
    public static long forEach(Store store, String prefix, Consumer<Store.Entry> action) {
        Store.Page page = store.listPart(prefix, "", MOST_ENTRIES, Store.NONE);
        long first = page.revision();
        page.entries().forEach(action);
        for (int limit = MOST_ENTRIES; page.isCut() || page.entries().size() == limit; ) {
            limit = limitAfter(page);
            page = store.listPart(prefix, page.lastKey(), limit, Store.NONE);
            page.entries().forEach(action);
        }
        return first;
    }

    /** How many entries to ask for next, if they are like those of a page that is not empty. */
    public static int limitAfter(Store.Page page) {
        long characters = page.entries().stream()
                .mapToLong(entry -> entry.value().length())
                .sum();
        return (int)
                Math.min(MOST_ENTRIES, 1 + (long) CHARACTERS * page.entries().size() / (characters + 1));
    }

    /** The store's latest revision. No key has this prefix, so no value is read. */
    public static long latestRevision(Store store) {
        return store.list(StoredObject.ROOT + "/", "", 1, Store.NONE).revision();
    }

    /** All at one revision, and so all in memory. */
    public static List<Store.Entry> all(Store store, String prefix) {
        return store.list(prefix, "", Integer.MAX_VALUE, Store.NONE).entries();
    }

    /** Whether any key has the prefix. */
    public static boolean hasAny(Store store, String prefix) {
        return !store.list(prefix, "", 1, Store.NONE).entries().isEmpty();
    }

    /** Runs an attempt on each entry, and again on the fresh one for as long as it says that it lost a race. */
    public static void updateEach(Store store, String prefix, Predicate<Store.Entry> attempt) {
        forEach(store, prefix, entry -> {
            Optional<Store.Entry> latest = Optional.of(entry);
            while (latest.isPresent() && !attempt.test(latest.get())) {
                latest = store.get(entry.key());
            }
        });
    }
}
