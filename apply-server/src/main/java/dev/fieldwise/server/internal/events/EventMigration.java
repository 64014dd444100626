package dev.fieldwise.server.internal.events;

import static java.lang.System.Logger.Level.WARNING;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.events.EventViews;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Moves the Events that an earlier version stored under {@code events.k8s.io} to the core group's keys. Each is copied before it is
 * deleted, and a copy is known by its uid. So servers may do this at the same time, and one may be killed at any point.
 */
public final class EventMigration {
    static final String PREFIX = StoredObject.ROOT + "core/events/";
    private static final String OLD_PREFIX = StoredObject.ROOT + "events.k8s.io/events/";
    private static final System.Logger LOG = System.getLogger("dev.fieldwise.server");

    /** What leaves room for a dot and a uid in a name. */
    private static final int LONGEST_STEM = 216;

    private EventMigration() {}

    public static void run(Store store) {
        Pages.forEach(store, OLD_PREFIX, entry -> {
            try {
                Optional<Store.Entry> left = Optional.of(entry);
                while (left.isPresent() && !move(store, left.get(), entry.revision())) {
                    left = store.get(entry.key());
                }
            } catch (StoreException e) {
                if (e.reason() == StoreException.Reason.UNAVAILABLE) {
                    throw e;
                }
                // A full store must not keep the server from starting.
                LOG.log(WARNING, "{0} stays until the next start: {1}", entry.key(), e.getMessage());
            }
        });
    }

    /** It is false if it lost a race. */
    private static boolean move(Store store, Store.Entry old, long listedRevision) {
        ObjectNode event = EventViews.inCoreGroup(JsonText.parse(old.value()));
        String uid = event.at("/metadata/uid").asText();
        String name = old.key().substring(old.key().lastIndexOf('/') + 1);
        String namespace =
                PREFIX + old.key().substring(OLD_PREFIX.length(), old.key().length() - name.length());
        String otherName =
                name.substring(0, Math.min(name.length(), LONGEST_STEM)).replaceFirst("[.-]+$", "") + "." + uid;

        Optional<StoredObject> namesake = store.get(namespace + name).map(StoredObject::of);
        Optional<StoredObject> renamed = store.get(namespace + otherName).map(StoredObject::of);
        StoredObject copy = Stream.concat(renamed.stream(), namesake.stream())
                .filter(stored -> stored.uid().equals(uid))
                .findFirst()
                .orElse(null);
        // An earlier version that still runs may have written the Event since it was listed or copied.
        if (copy == null || old.revision() > Math.min(listedRevision, copy.revision())) {
            if (copy == null && namesake.isPresent() && renamed.isPresent()) {
                LOG.log(WARNING, "{0} stays until the next start: its names are taken", old.key());
                return true;
            }
            String newName = copy != null ? copy.target().name() : namesake.isPresent() ? otherName : name;
            Members.metadata(event).put("name", newName);
            long revision = copy == null ? Store.NONE : copy.revision();
            if (store.compareAndSwap(namespace + newName, revision, CompactJson.UNSORTED.print(event))
                    .isEmpty()) {
                return false;
            }
        }
        return store.compareAndSwap(old.key(), old.revision(), null).isPresent();
    }
}
