package dev.fieldwise.server.internal.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.server.internal.http.RequestObserver;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.internal.watch.WatchStream;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.testing.ClientRequest;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps what an operator writes for one test from outlasting the reset after that test. */
public final class LateWrites implements RequestObserver {
    /** Writes that follow so many resets in a row are an operator's answer to the state that was restored. */
    private static final int MOST_RESETS = 4;

    private final Store store;
    private final RequestObserver next;
    private final AtomicLong writes = new AtomicLong();
    private final Set<String> removedUids = ConcurrentHashMap.newKeySet();
    private volatile boolean wasWatched;

    public LateWrites(Store store, RequestObserver next) {
        this.store = store;
        this.next = next;
    }

    /**
     * Runs a reset, lets operators finish, and runs it again if they wrote. It does not wait first, since an operator may be busy
     * for as long as its resource is there.
     */
    public void outlast(Runnable reset) {
        if (!wasWatched) {
            reset.run();
            return;
        }
        for (int resets = 0; resets < MOST_RESETS; resets++) {
            long before = writes.get();
            Set<String> uids = storedUids();
            reset.run();
            uids.removeAll(storedUids());
            removedUids.addAll(uids);
            OperatorThreads.awaitPresentWork();
            if (writes.get() == before) {
                return;
            }
        }
    }

    @Override
    public IntConsumer received(ClientRequest request) {
        return next.received(request);
    }

    @Override
    public void authorized(ClientRequest request) {
        next.authorized(request);
    }

    @Override
    public void watching(ClientRequest request, WatchStream stream, Runnable hangUp) {
        wasWatched = true;
        next.watching(request, stream, hangUp);
    }

    /** This holds for an operator whose threads are out of sight too, however late it is. */
    @Override
    public void admit(JsonNode body) {
        for (JsonNode owner : body.path("metadata").path("ownerReferences")) {
            if (removedUids.contains(owner.path("uid").asText())) {
                throw new ApiException(
                        409, "the object names an owner that a reset removed, so it is of an earlier test");
            }
        }
    }

    @Override
    public void around(Runnable request) {
        next.around(request);
    }

    @Override
    public void wrote(String manager, String method, Address at, @Nullable ApiException refusal) {
        // Leader election never rests.
        boolean isHeartbeat = LeaseRenewals.isLease(at.target()) && !method.equals("POST");
        if (refusal == null && !isHeartbeat && !at.resource().traits().has(Trait.REVIEW)) {
            writes.incrementAndGet();
        }
        next.wrote(manager, method, at, refusal);
    }

    private Set<String> storedUids() {
        Set<String> uids = new HashSet<>();
        Pages.forEach(
                store,
                StoredObject.ROOT,
                entry -> uids.add(
                        JsonText.parse(entry.value()).at("/metadata/uid").asText()));
        uids.remove("");
        return uids;
    }
}
