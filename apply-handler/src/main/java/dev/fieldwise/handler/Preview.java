package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.Comparison;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a forced apply would do.
 *
 * @param fields where the content would change: each modified leaf, each reordered list, and the top of whatever is added or
 *     removed. For an object that would be created it is just {@link FieldPath#ROOT}
 * @param changesOwnership whether anyone would own other fields, as when a manager comes to share a value
 * @param conflicts the fields that it would take from others, and that an apply without force would stop at
 */
public record Preview(List<FieldPath> fields, boolean changesOwnership, List<Conflict> conflicts) {
    /** Copies the lists. */
    public Preview {
        fields = List.copyOf(fields);
        conflicts = List.copyOf(conflicts);
    }

    /** Whether the apply would change anything but managedFields. */
    public boolean changesContent() {
        return !fields.isEmpty();
    }

    static Preview of(Topology topology, @Nullable ObjectNode before, ObjectNode after, List<Conflict> conflicts) {
        if (before == null) {
            return new Preview(List.of(FieldPath.ROOT), true, conflicts);
        }
        if (JsonValues.equal(before, after)) {
            return new Preview(List.of(), false, conflicts);
        }
        Comparison changes = topology.compare(content(before), content(after));
        return new Preview(changes.paths(), !ownership(before).equals(ownership(after)), conflicts);
    }

    static ObjectNode content(ObjectNode object) {
        return JsonValues.shallowCopy(object)
                .set(
                        "metadata",
                        JsonValues.shallowCopy(object.path("metadata")).remove(List.of("managedFields", "generation")));
    }

    private static Map<Owner, FieldSet> ownership(ObjectNode object) {
        return ManagedFields.read(object).stream().collect(Collectors.toMap(ManagedEntry::owner, ManagedEntry::fields));
    }
}
