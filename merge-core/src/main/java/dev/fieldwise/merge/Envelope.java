package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.Collection;
import java.util.stream.Stream;

/** What stands around the content of an object. */
@SuppressWarnings("ImmutableEnumChecker") // a FieldSet never changes
enum Envelope {
    /** A version, a kind, and metadata that holds the entries. */
    KUBERNETES(Stream.of(
            "apiVersion",
            "kind",
            "metadata",
            "metadata.name",
            "metadata.namespace",
            "metadata.uid",
            "metadata.resourceVersion",
            "metadata.generation",
            "metadata.creationTimestamp",
            "metadata.selfLink",
            "metadata.clusterName",
            "metadata.managedFields")),

    /** No member is special, and the entries are kept elsewhere. The one version is the empty string. */
    NONE(Stream.of());

    /** What identifies an object belongs to nobody. */
    final FieldSet neverOwned;

    Envelope(Stream<String> neverOwned) {
        this.neverOwned = FieldSet.of(neverOwned.map(FieldPath::parse).toList());
    }

    String versionOf(JsonNode object, Subject subject) {
        String version = requireMap(object, subject).path("apiVersion").textValue();
        if (this == NONE) {
            return "";
        }
        if (version == null || version.isEmpty()) {
            throw new InvalidObjectException(subject, FieldPath.of("apiVersion"), "a string is required");
        }
        return version;
    }

    /** The object less its entries, sharing all the rest. */
    ObjectNode content(JsonNode object, Subject subject) {
        ObjectNode map = requireMap(object, subject);
        if (this == NONE) {
            return map;
        }
        if (subject == Subject.CONFIG && map.path("metadata").hasNonNull(ManagedFields.NAME)) {
            throw new InvalidObjectException(subject, ManagedFields.PATH, "must not be set in a config");
        }
        return ManagedFields.content(map);
    }

    /** A copy of the content, with the entries if it has a place for them. */
    ObjectNode around(ObjectNode content, Collection<ManagedEntry> entries) {
        return this == NONE ? (ObjectNode) JsonValues.deepCopy(content) : ManagedFields.with(content, entries);
    }

    private static ObjectNode requireMap(JsonNode object, Subject subject) {
        if (object instanceof ObjectNode map) {
            return map;
        }
        throw new InvalidObjectException(subject, FieldPath.ROOT, "expected a map, got " + JsonValues.describe(object));
    }
}
