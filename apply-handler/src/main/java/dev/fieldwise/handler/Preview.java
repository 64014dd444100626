package dev.fieldwise.handler;

import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a forced apply would do.
 *
 * @param fields where the content would change: each modified leaf, each reordered list, and the top of whatever is added or
 *     removed. For an object that would be created it is just {@link FieldPath#ROOT}
 * @param changesOwnership whether anyone would own other fields, as when a manager comes to share a value
 * @param conflicts the fields that it would take from others, and that an apply without force would stop at
 * @param warnings what a write would be told, such as that a field is dropped
 * @param doubts why a cluster may do more than the other components say. They quote no value
 */
public record Preview(
        List<FieldPath> fields,
        boolean changesOwnership,
        List<Conflict> conflicts,
        List<String> warnings,
        List<String> doubts) {
    private static final int FIELDS_IN_A_REASON = 10;

    /** Copies the lists. */
    public Preview {
        fields = List.copyOf(fields);
        conflicts = List.copyOf(conflicts);
        warnings = List.copyOf(warnings);
        doubts = List.copyOf(doubts);
    }

    /** A preview with no warning and no doubt. */
    public Preview(List<FieldPath> fields, boolean changesOwnership, List<Conflict> conflicts) {
        this(fields, changesOwnership, conflicts, List.of(), List.of());
    }

    /** Whether to send the apply. It is false only if that would certainly change nothing. */
    public boolean needsApply() {
        return changesContent() || changesOwnership || !doubts.isEmpty();
    }

    /** Why {@link #needsApply} answers as it does, in one line for a log. It quotes no value but the keys and set items in paths. */
    public String reason() {
        List<String> reasons = new ArrayList<>();
        if (fields.equals(List.of(FieldPath.ROOT))) {
            reasons.add("the object does not exist");
        } else if (changesContent()) {
            int more = fields.size() - FIELDS_IN_A_REASON;
            reasons.add(fields.stream()
                    .limit(FIELDS_IN_A_REASON)
                    .map(FieldPath::toString)
                    .collect(Collectors.joining(
                            ", ", "", (more > 0 ? " and " + more + " more" : "") + " would change")));
        } else if (changesOwnership) {
            reasons.add("ownership would change");
        }
        reasons.addAll(doubts);
        return reasons.isEmpty() ? "nothing would change" : String.join("; ", reasons);
    }

    /** Whether the apply would change anything but managedFields. */
    public boolean changesContent() {
        return !fields.isEmpty();
    }
}
