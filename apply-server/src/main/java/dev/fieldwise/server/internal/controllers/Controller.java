package dev.fieldwise.server.internal.controllers;

import dev.fieldwise.server.internal.storage.StoredObject;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** One thread makes all calls. A controller is made anew when the watch is, so what it remembers cannot go stale. */
interface Controller {
    /** Takes note of an object that is there or was written, and names the keys to reconcile. It does not call the API. */
    void changed(StoredObject object, Consumer<String> enqueue);

    /** The same for an object that is gone. */
    default void removed(StoredObject object, Consumer<String> enqueue) {}

    /** Acts on an object that was just read. All writes up to its revision have been noted. If it throws, it is called again. */
    void reconcile(StoredObject object);

    /** When to reconcile it once more, though it has not changed. */
    default Optional<Duration> dueAgainIn(StoredObject object) {
        return Optional.empty();
    }
}
