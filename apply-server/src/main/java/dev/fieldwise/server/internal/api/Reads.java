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

    /** The objects of one page. */
    record Listing(List<Store.Entry> entries, List<ObjectNode> objects, long revision, String continuation) {}

    Reads(Store store) {
        this.store = store;
    }

    public JsonNode get(Address at) {
        return at.resource()
                .present(store.get(at.key()).map(Resource::parse).orElseThrow(at::notFound), at.subresource());
    }

    public JsonNode list(Address collection, Query query) {
        return printed(collection, select(collection, query));
    }

    /** Every page of one list is read at the revision of the first. */
    Listing select(Address collection, Query query) {
        String prefix = collection.key();
        Bookmark from = query.continuation.isEmpty()
                ? new Bookmark(query.exact ? query.revision : Store.NONE, "")
                : Bookmark.parse(query.continuation);
        List<Store.Entry> entries = new ArrayList<>();
        List<ObjectNode> objects = new ArrayList<>();
        while (true) {
            Store.Page page = store.list(prefix, from.name.isEmpty() ? "" : prefix + from.name, BATCH, from.revision);
            if (page.revision() < query.revision) {
                throw new StoreException(
                        StoreException.Reason.REVISION_TOO_NEW,
                        "the resource version " + query.revision + " is yet to come");
            }
            for (Store.Entry entry : page.entries()) {
                if (query.limit > 0 && objects.size() == query.limit) {
                    return new Listing(entries, objects, page.revision(), from.toString());
                }
                ObjectNode object = Resource.parse(entry);
                if (query.selector.test(object)) {
                    entries.add(entry);
                    objects.add(object);
                }
                from = new Bookmark(page.revision(), entry.key().substring(prefix.length()));
            }
            if (page.entries().size() < BATCH) {
                return new Listing(entries, objects, page.revision(), "");
            }
        }
    }

    static JsonNode printed(Address collection, Listing listing) {
        Resource resource = collection.resource();
        ObjectNode list = JsonNodeFactory.instance
                .objectNode()
                .put("kind", resource.kind().name() + "List")
                .put("apiVersion", resource.apiVersion());
        Resource.atRevision(list, listing.revision);
        if (!listing.continuation.isEmpty()) {
            list.withObjectProperty("metadata").put("continue", listing.continuation);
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
