package dev.fieldwise.server.internal.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Gets and lists objects. */
public final class Reads {
    private static final int BATCH = 500;

    private final Store store;

    /**
     * What a list asks for.
     *
     * @param limit 0 for no limit
     * @param continuation from the page before, or the empty string
     * @param revision the least resource version, or with {@code exact} the very one
     */
    public record Query(Selector selector, long limit, String continuation, long revision, boolean exact) {}

    /**
     * The objects of one page.
     *
     * @param remaining how many come after it, or 0 if a selector hides that
     */
    record Listing(
            List<Store.Entry> entries, List<ObjectNode> objects, long revision, String continuation, long remaining) {}

    Reads(Store store) {
        this.store = store;
    }

    public JsonNode get(Address at) {
        return at.resource()
                .present(store.get(at.key()).map(Resource::parse).orElseThrow(at::notFound), at.subresource());
    }

    /** The same, from a state that is not older than a revision. */
    public JsonNode get(Address at, long leastRevision) {
        if (leastRevision != Store.NONE) {
            requireReached(leastRevision, present());
        }
        return get(at);
    }

    public JsonNode list(Address collection, Query query) {
        return printed(collection, select(collection, query));
    }

    /** The objects of a collection, as they are stored. */
    List<ObjectNode> all(Address collection) {
        return store.list(collection.key(), "", Integer.MAX_VALUE, Store.NONE).entries().stream()
                .map(Resource::parse)
                .toList();
    }

    /** The store's latest revision. No key has this prefix, so no value is read. */
    long present() {
        return store.list(Resource.ROOT + "/", "", 1, Store.NONE).revision();
    }

    /** Every page of one list is read at the revision of the first. */
    Listing select(Address collection, Query query) {
        if (query.continuation.isEmpty()) {
            return select(collection, query, new Bookmark(query.exact ? query.revision : Store.NONE, ""));
        }
        Bookmark from = Bookmark.parse(query.continuation);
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
                    .put("continue", new Bookmark(Store.NONE, from.name).toString());
            throw expired;
        }
    }

    /** It fetches no more than the limit at first, and more at a time only while the selector leaves the page short. */
    private Listing select(Address collection, Query query, Bookmark start) {
        String root = collection.key();
        String prefix = collection.prefixFor(query.selector);
        long limit = query.limit == 0 || !prefix.equals(root) ? Long.MAX_VALUE : query.limit;
        List<Store.Entry> entries = new ArrayList<>();
        List<ObjectNode> objects = new ArrayList<>();
        long revision = start.revision;
        String after = start.name.isEmpty() ? "" : root + start.name;
        for (int batch = (int) Math.min(limit, BATCH); ; batch = Math.min(2 * batch, BATCH)) {
            Store.Page page = store.list(prefix, after, batch, revision);
            revision = page.revision();
            requireReached(query.revision, revision);
            for (Store.Entry entry : page.entries()) {
                after = entry.key();
                ObjectNode object = Resource.parse(entry);
                if (query.selector.test(object)) {
                    entries.add(entry);
                    objects.add(object);
                }
                if (objects.size() == limit) {
                    long rest = store.count(prefix, after, revision);
                    String token = rest == 0 ? "" : new Bookmark(revision, after.substring(root.length())).toString();
                    return new Listing(entries, objects, revision, token, query.selector.isEmpty() ? rest : 0);
                }
            }
            if (page.entries().size() < batch) {
                return new Listing(entries, objects, revision, "", 0);
            }
        }
    }

    private static void requireReached(long wanted, long present) {
        if (present < wanted) {
            throw new StoreException(
                    StoreException.Reason.REVISION_TOO_NEW, "the resource version " + wanted + " is yet to come");
        }
    }

    static JsonNode printed(Address collection, Listing listing) {
        Resource resource = collection.resource();
        ObjectNode list = JsonNodeFactory.instance
                .objectNode()
                .put(
                        "kind",
                        resource.definition()
                                .at("/spec/names/listKind")
                                .asText(resource.kind().name() + "List"))
                .put("apiVersion", resource.apiVersion());
        Resource.atRevision(list, listing.revision);
        if (!listing.continuation.isEmpty()) {
            list.withObjectProperty("metadata").put("continue", listing.continuation);
        }
        if (listing.remaining > 0) {
            list.withObjectProperty("metadata").put("remainingItemCount", listing.remaining);
        }
        list.putArray("items")
                .addAll(listing.objects.stream()
                        .map(object -> resource.present(object, Subresource.NONE))
                        .toList());
        return list;
    }

    /** Where a list goes on: after the key that ends in this name. */
    private record Bookmark(long revision, String name) {
        static Bookmark parse(String token) {
            try {
                String text = new String(Base64.getUrlDecoder().decode(token), UTF_8);
                int space = Math.max(0, text.indexOf(' '));
                return new Bookmark(Long.parseUnsignedLong(text.substring(0, space)), text.substring(space + 1));
            } catch (IllegalArgumentException e) {
                throw new ApiException(400, "the continue token is not one of this server's");
            }
        }

        @Override
        public String toString() {
            return Base64.getUrlEncoder().withoutPadding().encodeToString((revision + " " + name).getBytes(UTF_8));
        }
    }
}
