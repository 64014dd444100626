package dev.fieldwise.server.internal.hooks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.storage.KeyLocks;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Keeps two objects from taking one value, such as a node port, though the store writes only one key at a time.
 *
 * <p>The stored objects say what is taken. Only the values of writes that are under way are listed here, in one key for all
 * servers. A writer reads that key, then the objects, and adds its values by compare-and-swap. So each value of another is in the
 * key, or in the objects, or fails the swap.
 */
record Reservations(Store store, KeyLocks locks) {
    /** No API group has this name. The key is there only while something is reserved. */
    static final String KEY = StoredObject.ROOT + "_reservations";

    /** What a server that died has reserved is free after this, which is far longer than a write can take. */
    private static final Duration LIFE = Duration.ofMinutes(1);

    /** Picks the values that an object takes. It may be asked again. */
    interface Choice {
        /** It must read the stored objects itself, and gives the values that the object did not have before. */
        Set<String> avoiding(Set<String> reserved);
    }

    /** Runs a write while the chosen values are reserved for its object. */
    <T> T during(Address at, Choice choice, Supplier<T> write) {
        String id = UUID.randomUUID().toString();
        boolean isSettled = true;
        try {
            locks.untilDone(KEY, () -> reserve(id, at, choice));
            return write.get();
        } catch (StoreException e) {
            // The write may yet happen.
            isSettled = e.reason() != StoreException.Reason.UNAVAILABLE;
            throw e;
        } finally {
            if (isSettled) {
                release(id);
            }
        }
    }

    /** It is empty if it has to choose again. */
    private Optional<Set<String>> reserve(String id, Address at, Choice choice) {
        Store.Page read = store.list(KEY, "", 1, Store.NONE);
        ObjectNode all = contentOf(read);
        long now = System.currentTimeMillis();
        JsonNodes.removeIf(all, each -> each.path("until").asLong() < now);
        Set<String> chosen = choice.avoiding(JsonNodes.values(all)
                .filter(each -> !each.path("for").asText().equals(at.key()))
                .flatMap(each -> Members.texts(each.path("values")).stream())
                .collect(Collectors.toSet()));
        if (chosen.isEmpty()) {
            return Optional.of(chosen);
        }
        ObjectNode own =
                all.putObject(id).put("for", at.key()).put("until", System.currentTimeMillis() + LIFE.toMillis());
        chosen.forEach(own.putArray("values")::add);
        OptionalLong written = swap(read, all);
        // A key that was missing may have come and gone unseen, unless nothing at all was written in between.
        boolean isSafe =
                written.isPresent() && (!read.entries().isEmpty() || written.getAsLong() == read.revision() + 1);
        return isSafe ? Optional.of(chosen) : Optional.empty();
    }

    private void release(String id) {
        try {
            locks.untilDone(KEY, () -> {
                Store.Page read = store.list(KEY, "", 1, Store.NONE);
                ObjectNode all = contentOf(read);
                return all.remove(id) == null || swap(read, all).isPresent() ? Optional.of(id) : Optional.empty();
            });
        } catch (StoreException e) {
            // The write has its own answer, and the reservation runs out.
        }
    }

    private OptionalLong swap(Store.Page read, ObjectNode all) {
        long revision =
                read.entries().isEmpty() ? Store.NONE : read.entries().get(0).revision();
        return store.compareAndSwap(KEY, revision, all.isEmpty() ? null : CompactJson.UNSORTED.print(all));
    }

    private static ObjectNode contentOf(Store.Page read) {
        return (ObjectNode) JsonText.parse(
                read.entries().isEmpty() ? "{}" : read.entries().get(0).value());
    }
}
