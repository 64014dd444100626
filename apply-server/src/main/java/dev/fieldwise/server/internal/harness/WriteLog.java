package dev.fieldwise.server.internal.harness;

import static java.util.Objects.requireNonNull;

import dev.fieldwise.server.internal.storage.ForwardingStore;
import dev.fieldwise.server.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store that notes what each client's write did. A write takes its place with its first change, so the record has their true order. */
final class WriteLog extends ForwardingStore {
    private final List<CompletableFuture<Optional<ClientWrite>>> writes = new ArrayList<>();

    @SuppressWarnings("ThreadLocalUsage") // A server's plugin may write to another server.
    private final ThreadLocal<@Nullable Pending> ofThread = new ThreadLocal<>();

    private record Pending(List<ClientWrite.Change> changes, CompletableFuture<Optional<ClientWrite>> write) {}

    WriteLog(Store store) {
        super(store);
    }

    /** Oldest first. It waits for those that have changed something, and are still under way. */
    List<ClientWrite> writes() {
        List<CompletableFuture<Optional<ClientWrite>>> all;
        synchronized (this) {
            all = List.copyOf(writes);
        }
        return all.stream().flatMap(each -> each.join().stream()).toList();
    }

    /** Gives what forgets all later ones. */
    synchronized Runnable checkpoint() {
        List<CompletableFuture<Optional<ClientWrite>>> kept = List.copyOf(writes);
        return () -> {
            synchronized (this) {
                writes.clear();
                writes.addAll(kept);
            }
        };
    }

    void around(Runnable request) {
        Pending pending = new Pending(new ArrayList<>(), new CompletableFuture<>());
        ofThread.set(pending);
        try {
            request.run();
        } finally {
            ofThread.remove();
            pending.write.complete(Optional.empty());
        }
    }

    synchronized void wrote(Function<List<ClientWrite.Change>, ClientWrite> write) {
        Pending pending = requireNonNull(ofThread.get());
        if (pending.changes.isEmpty()) {
            writes.add(pending.write);
        }
        pending.write.complete(Optional.of(write.apply(List.copyOf(pending.changes))));
    }

    @Override
    public synchronized OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
        Pending pending = ofThread.get();
        String before =
                pending == null ? null : store.get(key).map(Entry::value).orElse(null);
        OptionalLong written = store.compareAndSwap(key, expectedRevision, value);
        if (written.isPresent() && pending != null) {
            ClientWrite.Change change = new ClientWrite.Change(Checkpoint.parse(before), Checkpoint.parse(value));
            // The server's own bookkeeping is of no kind.
            if (!change.target().kind().isEmpty()) {
                if (pending.changes.isEmpty()) {
                    writes.add(pending.write);
                }
                pending.changes.add(change);
            }
        }
        return written;
    }
}
