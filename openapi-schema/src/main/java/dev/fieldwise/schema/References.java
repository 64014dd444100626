package dev.fieldwise.schema;

import com.fasterxml.jackson.core.JsonPointer;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** Finds what a {@code $ref} points to. */
final class References {
    private References() {}

    /** It is null, with a fault noted where the reference stands, if the document has no such place. */
    static @Nullable Cursor target(Cursor place, String reference, Cursor document) {
        if (!reference.startsWith("#/") && !reference.equals("#")) {
            place.fault(
                    reference.startsWith("#")
                            ? "a $ref must be a JSON Pointer; anchors are not supported"
                            : "a $ref must point into this document; others are never fetched");
            return null;
        }
        JsonPointer pointer = JsonPointer.compile(fragment(reference));
        // A schema with an $id is a document of its own to the references in it.
        Cursor resource = place.enclosing(node -> node.path("$id").isTextual());
        if (resource != null && resource.at(pointer).isPresent()) {
            return resource.at(pointer);
        }
        if (pointer.matches() || !document.at(pointer).isPresent()) {
            place.fault(pointer.matches() ? "the whole document is no schema" : "the document has no " + reference);
            return null;
        }
        return document.at(pointer);
    }

    private static String fragment(String reference) {
        try {
            return new URI(reference).getFragment();
        } catch (URISyntaxException unescaped) {
            return reference.substring(1);
        }
    }
}
