package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.registry.Listing.ContinueToken;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.List;

/** Gets and lists objects. */
public record Reads(Store store) {

    /**
     * What a list asks for.
     *
     * @param limit 0 for no limit
     * @param continuation from the page before, or the empty string
     * @param revision the least resource version, or with {@code exact} the very one
     */
    public record Query(Selector selector, long limit, String continuation, long revision, boolean exact) {}

    public JsonNode get(Address at) {
        return at.find(store).orElseThrow(at::notFound);
    }

    /** The same, from a state that is not older than a revision. */
    public JsonNode get(Address at, long leastRevision) {
        if (leastRevision != Store.NONE) {
            requireReached(leastRevision, Pages.latestRevision(store));
        }
        return get(at);
    }

    /** The objects of a collection, as they are stored. */
    public List<ObjectNode> all(Address collection) {
        return Pages.all(store, collection.key()).stream()
                .map(collection.resource()::read)
                .toList();
    }

    /** Every page of one list is read at the revision of the first. */
    public Listing select(Address collection, Query query) {
        if (query.continuation.isEmpty()) {
            return select(collection, query, new ContinueToken(query.exact ? query.revision : Store.NONE, ""));
        }
        ContinueToken from = ContinueToken.parse(query.continuation);
        try {
            return select(collection, query, from);
        } catch (StoreException e) {
            if (e.reason() != StoreException.Reason.REVISION_TOO_OLD) {
                throw e;
            }
            ApiException expired = new ApiException(
                    410,
                    "the continue token is too old; start over, or go on from the present state with the token here");
            expired.status()
                    .withObjectProperty("metadata")
                    .put("continue", new ContinueToken(Store.NONE, from.name()).toString());
            throw expired;
        }
    }

    private Listing select(Address collection, Query query, ContinueToken from) {
        Listing listing = Listing.open(store, collection, query.selector, query.limit, from);
        requireReached(query.revision, listing.revision());
        return listing;
    }

    private static void requireReached(long wanted, long present) {
        if (present < wanted) {
            throw new StoreException(
                    StoreException.Reason.REVISION_TOO_NEW, "the resource version " + wanted + " is yet to come");
        }
    }
}
