package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Shows only the metadata of an object, or of each item of a list. */
record MetadataView(String kind, String apiVersion) implements UnaryOperator<JsonNode> {
    static final String OBJECT = "PartialObjectMetadata";

    static Optional<MetadataView> of(MediaRange range) {
        return range.apiVersion().equals("meta.k8s.io/v1") || range.apiVersion().equals("meta.k8s.io/v1beta1")
                ? Optional.of(new MetadataView(range.as(), range.apiVersion()))
                : Optional.empty();
    }

    @Override
    public JsonNode apply(JsonNode body) {
        boolean isList = isList(body);
        if (isList == kind.equals(OBJECT)) {
            throw new ApiException(
                    406, kind + " was asked for, but the answer is " + (isList ? "a list" : "one object"));
        }
        ObjectNode partial = metadataOf(body, kind);
        if (isList) {
            ArrayNode items = partial.putArray("items");
            body.path("items").forEach(item -> items.add(metadataOf(item, OBJECT)));
        }
        return partial;
    }

    /** A custom object may have items too, but only a list has no name. */
    static boolean isList(JsonNode body) {
        return body.path("items").isArray() && !body.path("metadata").has("name");
    }

    private ObjectNode metadataOf(JsonNode body, String as) {
        return TypeMeta.object(apiVersion, as).set("metadata", JsonValues.shallowCopy(body.path("metadata")));
    }
}
