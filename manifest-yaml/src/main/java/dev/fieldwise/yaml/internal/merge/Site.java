package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/**
 * Where a merge stands.
 *
 * @param preferred the side that wins every conflict. A file is merged once for each, and the two results differ exactly
 *     where the markers belong
 * @param conflicts takes the places of conflicts
 */
record Site(Structure structure, Side preferred, Set<String> conflicts) {
    Site member(String name) {
        return new Site(structure.member(name), preferred, conflicts);
    }

    Site item(Sides<JsonNode> values) {
        JsonNode item = values.ours().isMissingNode() ? values.theirs() : values.ours();
        return new Site(structure.item(item), preferred, conflicts);
    }

    /** Notes a conflict here, and settles it. */
    <T> T conflict(Sides<T> sides) {
        conflicts.add(structure.place());
        return sides.get(preferred);
    }
}
