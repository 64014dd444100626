package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import java.util.Locale;

/** One difference in an object. A missing node is a value that is not there. */
record Change(Type type, FieldPath path, JsonNode before, JsonNode after) {
    enum Type {
        ADDED,
        REMOVED,
        MODIFIED,
        /** The items that a set or keyed list kept come in another order. The values are lists of their identities. */
        REORDERED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Change of(FieldPath path, JsonNode before, JsonNode after) {
        return new Change(
                before.isMissingNode() ? Type.ADDED : after.isMissingNode() ? Type.REMOVED : Type.MODIFIED,
                path,
                before,
                after);
    }
}
