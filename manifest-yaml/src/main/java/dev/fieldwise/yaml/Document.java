package dev.fieldwise.yaml;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One value read from a file, which remembers where its parts stood. */
public final class Document {
    private final String source;
    private final Located root;
    private final JsonNode value;

    Document(String source, Located root) {
        this(source, root, root.value());
    }

    private Document(String source, Located root, JsonNode value) {
        this.value = value;
        this.source = source;
        this.root = root;
    }

    /** What the document says, with aliases expanded. */
    public JsonNode value() {
        return value;
    }

    /** What was made of this document, as by a patch. Its parts stand where their like stood in this one. */
    public Document derived(JsonNode other) {
        return new Document(source, root, other);
    }

    /** A value that has no place but a file as a whole. */
    public static Document of(String source, JsonNode value) {
        return new Document(source, Located.scalar(value, Position.of(source)));
    }

    /** Where the document begins. */
    public Position position() {
        return root.position(source);
    }

    /** Where a part stands, or its nearest ancestor if the document has no such part. */
    public Position position(JsonPointer part) {
        Located node = root;
        JsonNode own = value;
        for (JsonPointer rest = part; !rest.matches(); rest = rest.tail()) {
            int index = rest.getMatchingIndex();
            own = own.isArray() ? own.path(index) : own.path(rest.getMatchingProperty());
            Located child =
                    node.value().isArray() ? node.itemLike(own, index) : node.member(rest.getMatchingProperty());
            if (child == null) {
                break;
            }
            node = child;
        }
        return node.position(source);
    }

    /** The items of a {@code List}, or else just this document. kubectl takes any object with {@code items} for a list. */
    Stream<Document> objects(Consumer<ReaderWarning> warnings) {
        String kind = value().path("kind").asText();
        Located items = root.member("items");
        if (items == null || kind.isEmpty()) {
            return Stream.of(this);
        }
        JsonNode list = items.value();
        boolean holdsObjects = !list.isEmpty()
                && StreamSupport.stream(list.spliterator(), false).allMatch(item -> item.has("kind"));
        if (!(list.isArray() || list.isNull()) || !(kind.endsWith("List") || holdsObjects)) {
            warnings.accept(new ReaderWarning(
                    items.position(source),
                    false,
                    "kubectl takes whatever has items for a list, and would not send this object"));
            return Stream.of(this);
        }
        for (Located item : items.items()) {
            // The API server leaves these out of the items of a PodList and the like.
            if (!kind.equals("List") && item.value() instanceof ObjectNode object && !object.has("kind")) {
                object.put("kind", kind.substring(0, kind.length() - "List".length()));
                object.putIfAbsent("apiVersion", value().get("apiVersion"));
            }
        }
        return items.items().stream().flatMap(item -> new Document(source, item).objects(warnings));
    }
}
