package dev.fieldwise.server.internal.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EventMigrationTest {
    private static final String OLD = "events.k8s.io/events/default/";
    private static final String NEW = "core/events/default/";
    private static final List<String> MOVED =
            List.of(NEW + "alone 1 alone", NEW + "twin 2 core", NEW + "twin.3 3 twin");

    /** The calls that a migration of {@link #stored} makes. */
    private static final int CALLS = 9;

    @Test
    void aServerMayBeKilledAtAnyPoint() {
        for (int call = 0; call < CALLS; call++) {
            Store store = stored();
            Store dying = before(call, store, () -> {
                throw new StoreException(StoreException.Reason.UNAVAILABLE, "killed");
            });
            assertThatThrownBy(() -> EventMigration.run(dying)).hasMessage("killed");

            EventMigration.run(store);
            assertThat(contentOf(store)).as("call %d", call).isEqualTo(MOVED);
        }
    }

    @Test
    void anotherServerMayOvertakeItAtAnyPointAndServeAWrite() {
        for (int call = 0; call < CALLS; call++) {
            Store store = stored();
            EventMigration.run(before(call, store, () -> {
                EventMigration.run(store);
                put(store, NEW + "twin.3", "3", "newer");
            }));

            assertThat(contentOf(store))
                    .as("call %d", call)
                    .containsExactly(MOVED.get(0), MOVED.get(1), NEW + "twin.3 3 newer");
        }
    }

    @Test
    void anEarlierVersionMayWriteAtAnyPoint() {
        for (int call = 0; call < CALLS; call++) {
            Store store = stored();
            EventMigration.run(before(call, store, () -> put(store, OLD + "twin", "3", "newer")));

            assertThat(contentOf(store))
                    .as("call %d", call)
                    .containsExactly(MOVED.get(0), MOVED.get(1), NEW + "twin.3 3 newer");
        }
    }

    @Test
    void aFullStoreKeepsAnEventForTheNextStart() {
        Store store = stored();
        EventMigration.run(before(3, store, () -> {
            throw new StoreException(StoreException.Reason.FULL, "full");
        }));
        assertThat(contentOf(store)).contains(OLD + "alone 1 alone");

        EventMigration.run(store);
        assertThat(contentOf(store)).isEqualTo(MOVED);
    }

    @Test
    void aRenamedCopyIsFoundThoughItsNamesakeHasGone() {
        Store store = Store.inMemory();
        put(store, OLD + "twin", "3", "twin");
        put(store, NEW + "twin.3", "3", "twin");

        EventMigration.run(store);
        assertThat(contentOf(store)).containsExactly(MOVED.get(2));
    }

    @Test
    void aLongNameIsCutToLeaveRoomForTheUid() {
        Store store = Store.inMemory();
        String name = "a".repeat(215) + "." + "b".repeat(37);
        String uid = UUID.nameUUIDFromBytes(new byte[0]).toString();
        put(store, NEW + name, "2", "core");
        put(store, OLD + name, uid, "twin");

        EventMigration.run(store);
        assertThat(contentOf(store)).hasSize(2).contains(NEW + "a".repeat(215) + "." + uid + " " + uid + " twin");
    }

    private static Store stored() {
        Store store = Store.inMemory();
        put(store, OLD + "alone", "1", "alone");
        put(store, NEW + "twin", "2", "core");
        put(store, OLD + "twin", "3", "twin");
        return store;
    }

    /** A store that runs an action before one of its calls. */
    private static Store before(int call, Store store, Runnable action) {
        AtomicInteger calls = new AtomicInteger();
        return (Store) Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    if (calls.getAndIncrement() == call) {
                        action.run();
                    }
                    return method.invoke(store, arguments);
                });
    }

    private static void put(Store store, String key, String uid, String text) {
        ObjectNode event = JsonNodeFactory.instance.objectNode().put(key.startsWith(OLD) ? "note" : "message", text);
        event.putObject("metadata").put("name", key.replaceFirst(".*/", "")).put("uid", uid);
        store.compareAndSwap(StoredObject.ROOT + key, store.revisionOf(StoredObject.ROOT + key), event.toString());
    }

    private static List<String> contentOf(Store store) {
        return store.list(StoredObject.ROOT, "", 10, Store.NONE).entries().stream()
                .map(StoredObject::of)
                .map(stored -> stored.key().substring(StoredObject.ROOT.length()) + " " + stored.uid() + " "
                        + stored.object()
                                .path(stored.key().contains(OLD) ? "note" : "message")
                                .asText())
                .toList();
    }
}
