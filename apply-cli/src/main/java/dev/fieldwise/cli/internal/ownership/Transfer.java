package dev.fieldwise.cli.internal.ownership;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import java.util.List;
import java.util.Set;

/** One object before and after its fields were handed over. */
record Transfer(TrackedObject before, JsonNode after) {
    static final String MANAGED_FIELDS = "/metadata/managedFields";
    private static final String RESOURCE_VERSION = "/metadata/resourceVersion";

    static Transfer of(
            TrackedObject object, Set<String> from, String to, Subresource subresource, FieldPath... subtrees) {
        JsonNode live = object.manifest().value();
        return new Transfer(object, object.withKnownFields(owners -> {
            JsonNode after = live;
            for (String manager : from) {
                if (object.hasEntryOf(manager, subresource)) {
                    FieldOwners current = after.equals(live)
                            ? owners
                            : object.catalog().handler().owners(after, subresource);
                    after = current.transfer(manager, to, subtrees);
                }
            }
            return after;
        }));
    }

    /** A result with no entries gave nobody a field, and storing it would end the tracking of owners. */
    boolean movesFields() {
        List<ManagedEntry> entries = ManagedFields.read(after);
        return !entries.isEmpty() && !Set.copyOf(entries).equals(Set.copyOf(before.entries()));
    }

    /** Sets managedFields, unless the object has been written since the snapshot. */
    ObjectPatch patch() {
        ArrayNode operations = JsonNodeFactory.instance.arrayNode();
        if (movesFields()) {
            // The server takes the version as a precondition and names the conflict. A failed "test" gets no reason.
            operations
                    .addObject()
                    .put("op", "replace")
                    .put("path", RESOURCE_VERSION)
                    .put("value", resourceVersion());
            operations
                    .addObject()
                    .put("op", "replace")
                    .put("path", MANAGED_FIELDS)
                    .set("value", after.at(MANAGED_FIELDS));
        }
        return new ObjectPatch(before.manifest().target(), operations);
    }

    private String resourceVersion() {
        Manifest live = before.manifest();
        String version = live.value().at(RESOURCE_VERSION).asText("");
        // To the server, "0" is no precondition either.
        if (version.isEmpty() || version.equals("0")) {
            throw new BadInputException(live.document().position(JsonPointer.compile(RESOURCE_VERSION)) + ": "
                    + live.target() + ": without a resourceVersion the patch could undo others' writes;"
                    + " get the object with 'kubectl get -o yaml --show-managed-fields'");
        }
        return version;
    }
}
