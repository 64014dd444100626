package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Says what is known about the values at one place in a file. A file is the list of its documents. */
public interface Structure {
    /** How the items of a list are told apart, and whether their order matters. */
    enum Listing {
        /** Each has an identity of its own, so a repeated one is a fault. Both sides may add in one place. */
        KEYED,
        /** The same by a guess, which holds as long as every item has an identity of its own. */
        NAMED,
        /** Their order may matter, so two additions in one place conflict. An identity only helps to find an item again. */
        ORDERED
    }

    /** Of the list at this place. */
    Listing listing();

    Structure member(String name);

    Structure item(JsonNode item);

    /** What tells this item from the others in its list. */
    Optional<String> identity(JsonNode item);

    /** Names this place in a report. */
    String place();
}
