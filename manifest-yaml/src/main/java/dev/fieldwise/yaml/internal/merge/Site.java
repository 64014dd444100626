package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/**
 * Where a merge stands.
 *
 * @param isReplaced whether the sides have items of different identities here, whose parts must not mix
 * @param preferred the side that wins every conflict. A file is merged once for each, and the two results differ exactly
 *     where the markers belong
 * @param conflicts takes the places of conflicts
 */
record Site(Structure structure, boolean isReplaced, Side preferred, Set<String> conflicts) {
    boolean isGranular(JsonNode value) {
        return !isReplaced && structure.isGranular(value);
    }

    Site member(String name) {
        return new Site(structure.member(name), false, preferred, conflicts);
    }

    Site item(Sides<JsonNode> values) {
        JsonNode item = values.ours().isMissingNode() ? values.theirs() : values.ours();
        boolean replaced = !structure.identity(values.ours()).equals(structure.identity(values.theirs()));
        return new Site(structure.item(item), replaced, preferred, conflicts);
    }

    /** Notes a conflict here, and settles it. */
    <T> T conflict(Sides<T> sides) {
        conflicts.add(structure.place());
        return sides.get(preferred);
    }
}
