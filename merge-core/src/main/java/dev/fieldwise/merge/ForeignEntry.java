package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What can be said of an entry in another version with no converter. Metadata is the same in every version. Beyond that, a
 * conversion may move any field, except into or out of the status.
 */
record ForeignEntry(ManagedEntry entry) {
    private static final Set<String> ENVELOPE = Set.of("apiVersion", "kind", "metadata");
    private static final FieldSet METADATA = FieldSet.of(FieldPath.of("metadata"));
    private static final FieldSet STATUS = FieldSet.of(FieldPath.of("status"));

    /** The paths that hold in every version. */
    FieldSet inMetadata() {
        return entry.fields().minus(outsideMetadata());
    }

    boolean ownsOnlyMetadata() {
        return outsideMetadata().isEmpty();
    }

    /** The top-level members of an object in which it may own something, beside the metadata. */
    Stream<String> membersAtStake(ObjectNode object) {
        boolean ownsStatus = entry.fields().reaches(FieldPath.of("status"));
        boolean ownsMore = !outsideMetadata().minusSubtrees(STATUS).isEmpty();
        return object.properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> !ENVELOPE.contains(name) && (name.equals("status") ? ownsStatus : ownsMore));
    }

    /** Throws if a change to an object in the given version may be to one of its fields. */
    void requireUntouched(ObjectNode before, ObjectNode after, String version) {
        if (Stream.concat(membersAtStake(before), membersAtStake(after))
                .anyMatch(name -> !JsonValues.equal(before.get(name), after.get(name)))) {
            throw new UnconvertibleException(entry.owner(), version);
        }
    }

    /** Whether the object has every one of its paths, which shows that the two versions name these fields alike. */
    boolean isSpeltAsIn(ObjectNode object, Topology topology) {
        return holds(topology, object, outsideMetadata());
    }

    private static boolean holds(Topology topology, JsonNode value, FieldSet fields) {
        ListTopology list = topology.granularList();
        Map<String, List<JsonNode>> items = list != null && value.isArray() ? list.byToken(value) : Map.of();
        Children children = fields.children();
        for (int position = 0; position < children.size(); position++) {
            String token = children.token(position);
            List<JsonNode> copies = items.get(token);
            JsonNode child =
                    token.startsWith("f:") ? value.get(token.substring(2)) : copies == null ? null : copies.get(0);
            if (child == null || !holds(topology.below(Tokens.element(token)), child, children.set(position))) {
                return false;
            }
        }
        return true;
    }

    private FieldSet outsideMetadata() {
        return entry.fields().minusSubtrees(METADATA);
    }
}
