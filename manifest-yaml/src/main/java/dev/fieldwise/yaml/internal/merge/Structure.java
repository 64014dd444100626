package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Says what is known about the values at one place in a file. A file is the list of its documents. */
public interface Structure {
    /** How the items of a list are told apart. */
    enum Listing {
        /** Each has an identity of its own, so a repeated one is a fault. */
        KEYED,
        /** The same by a guess, which holds as long as every item has an identity of its own. */
        NAMED,
        /** An identity may be repeated, and only helps to find an item again. */
        UNKEYED
    }

    /** Of the list at this place. */
    Listing listing();

    /** Whether the order of that list is known to mean nothing, so that both sides may add in one place. */
    default boolean isOrderFree() {
        return listing() == Listing.KEYED;
    }

    Structure member(String name);

    Structure item(JsonNode item);

    /** What tells this item from the others in its list. */
    Optional<String> identity(JsonNode item);

    /** What an item with no identity is about, such as a rule's resources. It helps to find the item again. */
    default Optional<String> subject(JsonNode item) {
        return Optional.empty();
    }

    /** Names this place in a report. */
    String place();
}
