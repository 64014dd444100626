package dev.fieldwise.schema.internal.reading;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves references, and refuses a chain of them and of combinations that never comes to describe a value. A type may contain
 * itself, but it cannot be defined as just itself.
 */
public final class References<T> {
    /** The name of the schema that a JSON Schema document is itself. */
    public static final String ROOT = "#";

    private static final int LONGEST = 64;
    private static final int UNDER_WAY = -1;

    private final Function<T, List<T>> steps;
    private final IdentityHashMap<T, Integer> lengths = new IdentityHashMap<>();
    private boolean hasLoop;

    public References(Function<T, List<T>> steps) {
        this.steps = steps;
    }

    /** A fault ends the reading of the document at once, since no walk would end. */
    public void require(T start, Supplier<SchemaNode> place) {
        if (lengthFrom(start, 0) > LONGEST) {
            SchemaNode definition = place.get();
            definition.fault(
                    hasLoop
                            ? "this definition leads back to itself without describing a value"
                            : "this definition leads through more than " + LONGEST
                                    + " references and combinations before it describes a value");
            definition.throwIfFaulty();
        }
    }

    private int lengthFrom(T schema, int behind) {
        if (behind > LONGEST) {
            return 0;
        }
        Integer known = lengths.putIfAbsent(schema, UNDER_WAY);
        if (known != null) {
            hasLoop |= known == UNDER_WAY;
            return hasLoop ? LONGEST + 1 : known;
        }
        int longest = 0;
        for (T next : steps.apply(schema)) {
            longest = Math.max(longest, 1 + lengthFrom(next, behind + 1));
        }
        lengths.put(schema, longest);
        return longest;
    }

    /** What a {@code $ref} points to. It is null, with a fault noted where the reference stands, if the document has no such place. */
    public static @Nullable SchemaNode target(SchemaNode place, String reference, SchemaNode document) {
        if (!reference.startsWith("#/") && !reference.equals("#")) {
            place.fault(
                    reference.startsWith("#")
                            ? "a $ref must be a JSON Pointer; anchors are not supported"
                            : "a $ref must point into this document; others are never fetched");
            return null;
        }
        JsonPointer pointer = JsonPointer.compile(fragment(reference));
        // A schema with an $id is a document of its own to the references in it.
        SchemaNode resource = place.enclosing(node -> node.path("$id").isTextual());
        if (resource != null && resource.at(pointer).isPresent()) {
            return resource.at(pointer);
        }
        if ((pointer.matches() && !isJsonSchema(document.value()))
                || !document.at(pointer).isPresent()) {
            place.fault(pointer.matches() ? "the whole document is no schema" : "the document has no " + reference);
            return null;
        }
        return document.at(pointer);
    }

    /** Whether a document is one schema, perhaps with named ones in it, and neither an API's description nor a manifest. */
    public static boolean isJsonSchema(JsonNode document) {
        return Stream.of("openapi", "swagger", "kind").noneMatch(document::has)
                && (document.has("$schema")
                        || Stream.of("$defs", "definitions", "properties")
                                .anyMatch(name -> document.path(name).isObject()));
    }

    private static String fragment(String reference) {
        try {
            return new URI(reference).getFragment();
        } catch (URISyntaxException unescaped) {
            return reference.substring(1);
        }
    }
}
