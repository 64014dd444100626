package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** The outcome of an apply. */
public sealed interface ApplyResult {
    /**
     * The apply went through.
     *
     * @param object the new object, with its managedFields
     * @param changed whether it differs from the live one, in content or in ownership
     */
    record Applied(ObjectNode object, boolean changed) implements ApplyResult {
        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return "Applied[changed=" + changed + "]";
        }
    }

    /** The apply would change fields that others own, so nothing was done. */
    record Conflicted(List<Conflict> conflicts) implements ApplyResult {
        /** Copies the list. */
        public Conflicted {
            conflicts = List.copyOf(conflicts);
        }

        /** The message of the API server's 409. */
        public String wireMessage() {
            if (conflicts.size() == 1) {
                Conflict only = conflicts.get(0);
                return "Apply failed with 1 conflict: " + only.wireMessage() + ": " + only.wireField();
            }
            List<String> lines = new ArrayList<>();
            String heading = "";
            for (Conflict conflict : conflicts) {
                if (!conflict.opponent().equals(heading)) {
                    heading = conflict.opponent();
                    lines.add("conflicts with " + heading + ":");
                }
                lines.add("- " + conflict.wireField());
            }
            return "Apply failed with " + conflicts.size() + " conflicts: " + String.join("\n", lines);
        }
    }
}
