package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.registry.Listing;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The pieces of a long list in protobuf. It begins with its length, so the items are encoded twice unless the heap can keep them. */
final class ProtobufListEncoder implements Iterator<byte[]> {
    private static final long MOST_KEPT_BYTES = Runtime.getRuntime().maxMemory() / 16;

    private final ResponseFormat form;
    private final Listing again;
    private final byte[] header;
    private final List<Part> parts = new ArrayList<>();
    private int partsSent = -1;
    private int partsReadAgain;

    private record Part(int length, SoftReference<byte[]> bytes) {}

    ProtobufListEncoder(JsonNode first, Listing rest, ResponseFormat form) {
        this.form = form;
        this.again = rest.again();
        long length = 0;
        JsonNode part = first;
        while (true) {
            byte[] items = itemsOf(part);
            length += items.length;
            parts.add(new Part(items.length, new SoftReference<>(length > MOST_KEPT_BYTES ? null : items)));
            if (rest.isDone()) {
                break;
            }
            part = rest.nextPart();
        }
        this.header = form.protobuf()
                .encodeStart(JsonValues.shallowCopy(form.view().apply(part)).without("items"), length);
    }

    @Override
    public boolean hasNext() {
        return partsSent < parts.size();
    }

    @Override
    public byte[] next() {
        if (partsSent++ < 0) {
            return header;
        }
        Part part = parts.get(partsSent - 1);
        byte[] items = part.bytes.get();
        part.bytes.clear();
        if (items == null) {
            while (++partsReadAgain < partsSent) {
                again.nextPart();
            }
            items = itemsOf(again.nextPart());
        }
        if (items.length != part.length) {
            throw new IllegalStateException("a converter gave two results for one object");
        }
        return items;
    }

    private byte[] itemsOf(JsonNode part) {
        JsonNode items = JsonValues.shallowCopy(form.view().apply(part)).without("metadata");
        return ResponseFormat.inProtobuf(() -> form.protobuf().encodeFields(items));
    }
}
