package dev.fieldwise.handler;

import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a forced apply would do.
 *
 * @param fields where the content would change: each modified leaf, each reordered list, and the top of whatever is added or
 *     removed. For an object that would be created it is just {@link FieldPath#ROOT}
 * @param changesOwnership whether anyone would own other fields, as when a manager comes to share a value
 * @param conflicts the fields that it would take from others, and that an apply without force would stop at
 * @param diagnostics what a write would be told or be refused for, and what was not checked
 */
public record Preview(
        List<FieldPath> fields, boolean changesOwnership, List<Conflict> conflicts, List<Diagnostic> diagnostics) {
    private static final int FIELDS_IN_A_REASON = 10;
    private static final Set<Code> OF_A_PREVIEW = Set.of(Code.UNKNOWN_OWNERS, Code.NOT_PREVIEWED, Code.STORED_AGAIN);

    /** Copies the lists. */
    public Preview {
        fields = List.copyOf(fields);
        conflicts = List.copyOf(conflicts);
        diagnostics = List.copyOf(diagnostics);
    }

    /** Why a cluster may do more than the other components say. They quote no value. */
    public List<String> doubts() {
        return diagnostics.stream()
                .filter(Diagnostic::isDoubt)
                .map(doubt -> (doubt.isRefusal() ? "a stock cluster would refuse " : "") + doubt)
                .toList();
    }

    /** What a write would be told, such as that a field is dropped. */
    public List<String> warnings() {
        return diagnostics.stream()
                .filter(each -> !each.isRefusal() && !OF_A_PREVIEW.contains(each.code()))
                .map(Diagnostic::toString)
                .toList();
    }

    /** Whether to send the apply. It is false only if that would certainly change nothing. */
    public boolean needsApply() {
        return changesContent() || changesOwnership || diagnostics.stream().anyMatch(Diagnostic::isDoubt);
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
        reasons.addAll(doubts());
        return reasons.isEmpty() ? "nothing would change" : String.join("; ", reasons);
    }

    /** Whether the apply would change anything but managedFields. */
    public boolean changesContent() {
        return !fields.isEmpty();
    }
}
