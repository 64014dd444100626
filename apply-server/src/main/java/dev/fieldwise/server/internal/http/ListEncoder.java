package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.registry.Listing;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces of a long list or Table, in JSON or YAML. Its metadata comes last, since only the end shows where it continues. */
final class ListEncoder implements Iterator<byte[]> {
    private final Listing listing;
    private final ResponseFormat form;
    private @Nullable JsonNode first;

    private ListEncoder(JsonNode first, Listing rest, ResponseFormat form) {
        this.first = first;
        this.listing = rest;
        this.form = form;
    }

    /** The first part has items. */
    static Iterator<byte[]> of(JsonNode first, Listing rest, ResponseFormat form) {
        return form.encoding() == Encoding.PROTOBUF
                ? new ProtobufListEncoder(first, rest, form)
                : new ListEncoder(first, rest, form);
    }

    @Override
    public boolean hasNext() {
        return first != null || !listing.isDone();
    }

    @Override
    public byte[] next() {
        boolean isFirst = first != null;
        JsonNode part = form.view().apply(first != null ? first : listing.nextPart());
        first = null;
        String items = part.has("rows") ? "rows" : "items";
        String text = form.encoding() == Encoding.JSON ? json(part, items, isFirst) : yaml(part, items, isFirst);
        return text.getBytes(UTF_8);
    }

    private String json(JsonNode part, String items, boolean isFirst) {
        StringBuilder out = new StringBuilder();
        if (isFirst) {
            CompactJson.UNSORTED.append(out, header(part, items));
            out.setLength(out.length() - "}".length());
            out.append(",\"").append(items).append("\":");
        }
        char separator = isFirst ? '[' : ',';
        for (JsonNode item : part.path(items)) {
            CompactJson.UNSORTED.append(out.append(separator), item);
            separator = ',';
        }
        if (!hasNext()) {
            CompactJson.UNSORTED.append(out.append("],\"metadata\":"), part.path("metadata"));
            out.append("}\n");
        }
        return out.toString();
    }

    private String yaml(JsonNode part, String items, boolean isFirst) {
        String list = part.path(items).isEmpty() ? "" : yamlOf(part, items);
        return (isFirst
                        ? ManifestWriter.yaml(List.of(header(part, items))) + list
                        : list.substring(list.indexOf('\n') + 1))
                + (hasNext() ? "" : yamlOf(part, "metadata"));
    }

    private static String yamlOf(JsonNode part, String member) {
        ObjectNode alone = JsonNodeFactory.instance.objectNode().set(member, part.path(member));
        return ManifestWriter.yaml(List.of(alone));
    }

    private static JsonNode header(JsonNode part, String items) {
        return JsonValues.shallowCopy(part).without(List.of(items, "metadata"));
    }
}
