package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Says how the values at one place in a file merge. A file is the list of its documents. */
public interface Structure {
    /** Whether the members or items of this map or list merge on their own. */
    boolean isGranular(JsonNode value);

    Structure member(String name);

    Structure item(JsonNode item);

    /** What tells this item from the others in its list. */
    Optional<String> identity(JsonNode item);

    /** Names this place in a report. */
    String place();
}
