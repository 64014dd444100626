package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Keeps two objects from taking one value, such as a node port, though the store writes only one key at a time.
 *
 * <p>The stored objects say what is taken. Only the values of writes that are under way are listed here, in one key for all
 * servers. A writer reads that key, then the objects, and adds its values by compare-and-swap. So each value of another is in the
 * key, or in the objects, or fails the swap.
 */
final class Reservations {
    /** No API group has this name. The key is never deleted, so that no revision of it comes twice. */
    static final String KEY = Resource.ROOT + "_reservations";

    /** What a server that died has reserved is free after this, which is far longer than a write can take. */
    private static final Duration LIFE = Duration.ofMinutes(1);

    private final Store store;
    private final KeyLocks locks;

    /** Picks the values that an object takes. It may be asked again. */
    interface Choice {
        /** It must read the stored objects itself, and gives the values that the object did not have before. */
        Set<String> avoiding(Set<String> reserved);
    }

    Reservations(Store store, KeyLocks locks) {
        this.store = store;
        this.locks = locks;
    }

    /** Runs a write while the chosen values are reserved for its object. */
    <T> T during(Address at, Choice choice, Supplier<T> write) {
        String id = UUID.randomUUID().toString();
        boolean hasReserved = change(all -> {
            long now = System.currentTimeMillis();
            all.removeIf(each -> each.path("until").asLong() < now);
            Set<String> chosen = choice.avoiding(all.valueStream()
                    .filter(each -> !each.path("for").asText().equals(at.key()))
                    .flatMap(each -> Members.texts(each.path("values")).stream())
                    .collect(Collectors.toSet()));
            ObjectNode own =
                    all.putObject(id).put("for", at.key()).put("until", System.currentTimeMillis() + LIFE.toMillis());
            chosen.forEach(own.putArray("values")::add);
            return !chosen.isEmpty();
        });
        boolean isSettled = true;
        try {
            return write.get();
        } catch (StoreException e) {
            // The write may yet happen.
            isSettled = e.reason() != StoreException.Reason.UNAVAILABLE;
            throw e;
        } finally {
            if (hasReserved && isSettled) {
                release(id);
            }
        }
    }

    private void release(String id) {
        try {
            change(all -> all.remove(id) != null);
        } catch (StoreException e) {
            // The write has its own answer, and the reservation runs out.
        }
    }

    /** The edit says whether there is something to store. */
    private boolean change(Predicate<ObjectNode> edit) {
        return locks.untilDone(KEY, () -> {
            Optional<Store.Entry> entry = store.get(KEY);
            ObjectNode all =
                    (ObjectNode) JsonText.parse(entry.map(Store.Entry::value).orElse("{}"));
            if (!edit.test(all)) {
                return Optional.of(false);
            }
            long revision = entry.map(Store.Entry::revision).orElse(Store.NONE);
            return store.compareAndSwap(KEY, revision, CompactJson.UNSORTED.print(all))
                            .isPresent()
                    ? Optional.of(true)
                    : Optional.empty();
        });
    }
}
