package dev.fieldwise.server.internal.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.model.internal.selectors.Selector;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import dev.fieldwise.server.internal.storage.Pages;
import dev.fieldwise.server.internal.storage.StoredObject;
import dev.fieldwise.server.store.Store;
import java.lang.ref.SoftReference;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The objects that a list selects, all at one revision, read from the store as they are asked for. One thread at a time uses it. */
public final class Listing {
    private static final int PART_CHARACTERS = 256 << 10;

    private final Store store;
    private final Address collection;
    private final Selector selector;
    private final String prefix;
    private final long limit;
    private final long revision;
    private final Position start;

    private Position page;
    private int index;
    private String lastKey;
    private long selected;
    private long characters;
    private boolean isDone;

    /** How many entries follow the last that the limit lets through. */
    private long remaining;

    /**
     * One page of the store. Slow clients must not fill the heap with theirs, so it can be lost, and is then read again.
     *
     * @param nextLimit how many entries to ask for after it, or 0 if it is the last
     */
    private record Position(String afterKey, SoftReference<List<Store.Entry>> entries, int size, int nextLimit) {
        static Position of(String afterKey, Store.Page page, int asked) {
            boolean hasMore = page.isCut() || page.entries().size() == asked;
            return new Position(
                    afterKey,
                    new SoftReference<>(page.entries()),
                    page.entries().size(),
                    hasMore ? Pages.limitAfter(page) : 0);
        }
    }

    /** @param limit 0 for none */
    static Listing open(Store store, Address collection, Selector selector, long limit, ContinueToken from) {
        String prefix = collection.prefixFor(selector);
        long most = limit == 0 || !prefix.equals(collection.key()) ? Integer.MAX_VALUE : limit;
        int asked = (int) Math.min(selector.isEmpty() ? most : Math.max(most, Pages.MOST_ENTRIES), Integer.MAX_VALUE);
        String afterKey = from.name().isEmpty() ? "" : collection.key() + from.name();
        Store.Page first = store.listPart(prefix, afterKey, asked, from.revision());
        return new Listing(store, collection, selector, most, first.revision(), Position.of(afterKey, first, asked));
    }

    private Listing(Store store, Address collection, Selector selector, long limit, long revision, Position start) {
        this.store = store;
        this.collection = collection;
        this.selector = selector;
        this.prefix = collection.prefixFor(selector);
        this.limit = limit;
        this.revision = revision;
        this.start = start;
        this.page = start;
        this.lastKey = start.afterKey;
    }

    /** The same objects, from the first. */
    public Listing again() {
        return new Listing(store, collection, selector, limit, revision, start);
    }

    public boolean isDone() {
        return isDone;
    }

    /** A list of the next few objects, as a client gets them. Only the last part has all of the list's metadata. */
    public ObjectNode nextPart() {
        Resource resource = collection.resource();
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        for (long end = characters + PART_CHARACTERS; !isDone && characters < end; ) {
            next().ifPresent(object -> items.add(resource.present(object, Subresource.NONE)));
        }

        ObjectNode list = TypeMeta.object(resource.apiVersion(), resource.listKind());
        ObjectNode metadata = StoredObject.atRevision(list, revision).withObjectProperty("metadata");
        if (remaining > 0) {
            String name = lastKey.substring(collection.key().length());
            metadata.put("continue", new ContinueToken(revision, name).toString());
            if (selector.isEmpty()) {
                metadata.put("remainingItemCount", remaining);
            }
        }
        return list.set("items", items);
    }

    public long revision() {
        return revision;
    }

    /** The next object, as it is stored. */
    public Optional<ObjectNode> next() {
        while (!isDone) {
            Store.Entry entry = nextEntry();
            if (entry == null) {
                isDone = true;
                break;
            }
            lastKey = entry.key();
            ObjectNode object = collection.resource().read(entry);
            if (selector.test(object)) {
                characters += entry.value().length();
                if (++selected == limit) {
                    remaining = store.count(prefix, lastKey, revision);
                    isDone = true;
                }
                return Optional.of(object);
            }
        }
        return Optional.empty();
    }

    private Store.@Nullable Entry nextEntry() {
        if (index == page.size && page.nextLimit == 0) {
            return null;
        }
        List<Store.Entry> entries = page.entries.get();
        if (entries == null || index == page.size) {
            int asked = index == page.size ? page.nextLimit : 1;
            Store.Page read = store.listPart(prefix, lastKey, asked, revision);
            page = Position.of(lastKey, read, asked);
            entries = read.entries();
            index = 0;
        }
        return entries.isEmpty() ? null : entries.get(index++);
    }

    /** Where a list goes on: after the key that ends in this name. */
    record ContinueToken(long revision, String name) {
        static ContinueToken parse(String token) {
            try {
                String text = new String(Base64.getUrlDecoder().decode(token), UTF_8);
                int space = Math.max(0, text.indexOf(' '));
                return new ContinueToken(Long.parseUnsignedLong(text.substring(0, space)), text.substring(space + 1));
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
