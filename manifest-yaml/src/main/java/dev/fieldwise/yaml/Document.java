package dev.fieldwise.yaml;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;

/** One value read from a file, which remembers where its parts stood. */
public final class Document {
    private final Located root;

    Document(Located root) {
        this.root = root;
    }

    /** What the document says, with aliases expanded. */
    public JsonNode value() {
        return root.value();
    }

    /** Where the document begins. */
    public Position position() {
        return root.position();
    }

    /** Where a part stands, or its nearest ancestor if the document has no such part. */
    public Position position(JsonPointer part) {
        Located node = root;
        for (JsonPointer rest = part; !rest.matches(); rest = rest.tail()) {
            int index = rest.getMatchingIndex();
            Located child = index >= 0 && index < node.items().size()
                    ? node.items().get(index)
                    : node.members().get(rest.getMatchingProperty());
            if (child == null) {
                break;
            }
            node = child;
        }
        return node.position();
    }

    /** The items of a {@code List}, or else just this document. */
    Stream<Document> objects() {
        String kind = value().path("kind").asText();
        Located items = root.members().get("items");
        if (!kind.endsWith("List")
                || items == null
                || !(items.value().isArray() || items.value().isNull())) {
            return Stream.of(this);
        }
        for (Located item : items.items()) {
            // The API server leaves these out of the items of a PodList and the like.
            if (!kind.equals("List") && item.value() instanceof ObjectNode object && !object.has("kind")) {
                object.put("kind", kind.substring(0, kind.length() - "List".length()));
                object.putIfAbsent("apiVersion", value().get("apiVersion"));
            }
        }
        return items.items().stream().map(Document::new).flatMap(Document::objects);
    }
}
