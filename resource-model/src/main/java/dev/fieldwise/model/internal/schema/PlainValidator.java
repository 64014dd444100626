package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.FieldError;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks an object whose schema follows OpenAPI's own rules. */
record PlainValidator(JsonSchema written, Schema outline, boolean hasEnvelope) {
    private static final List<String> ENVELOPE = List.of("apiVersion", "kind", "metadata");
    private static final List<String> SET_BY_THE_SERVER = List.of(
            "namespace",
            "uid",
            "resourceVersion",
            "generation",
            "creationTimestamp",
            "deletionTimestamp",
            "deletionGracePeriodSeconds");

    /** A fault that the old object has too is forgiven where the value is unchanged, as it is in a CRD's object. */
    void validate(JsonNode object, @Nullable JsonNode old, Place root) {
        JsonNode after = described(object);
        Set<FieldError> forgiven = new HashSet<>();
        Set<FieldError> seen = new HashSet<>();
        // Several bases can find the same fault.
        root.keepOnly(
                fault -> {
                    if (old != null && seen.isEmpty()) {
                        forgiven.addAll(unchangedFaults(described(old), after));
                    }
                    return seen.add(fault) && !forgiven.contains(fault);
                },
                () -> new JsonSchemaValidator().validate(after, old == null ? null : described(old), written, root));
    }

    private List<FieldError> unchangedFaults(JsonNode before, JsonNode after) {
        List<FieldError> faults = new ArrayList<>();
        Place root = Place.root();
        // The walk itself keeps none, so that its limit does not cut them short.
        root.keepOnly(
                fault -> !faults.add(fault), () -> new JsonSchemaValidator().validate(before, null, written, root));
        faults.removeIf(fault -> differ(before, after, fault.place()));
        return faults;
    }

    /** Without what every object has whatever its schema says, so that a schema that forbids other members need not list it. */
    private JsonNode described(JsonNode object) {
        if (!hasEnvelope) {
            return object;
        }
        ObjectNode described = withoutUndeclared(object, ENVELOPE, outline);
        Schema metadata = outline.member("metadata");
        if (metadata != null && described.path("metadata").isObject()) {
            ObjectNode own = withoutUndeclared(described.path("metadata"), SET_BY_THE_SERVER, metadata);
            described.set("metadata", JsonNodes.removeIf(own, JsonNode::isNull).without("managedFields"));
        }
        return described;
    }

    private static ObjectNode withoutUndeclared(JsonNode map, List<String> names, Schema declared) {
        Schema schema = declared.resolved();
        return JsonValues.shallowCopy(map)
                .remove(names.stream()
                        .filter(name -> !schema.properties().containsKey(name)
                                && !schema.constraints().required().contains(name))
                        .toList());
    }

    /** Metadata is no change to the whole, or an object that is at fault there could never lose its finalizers. */
    private boolean differ(JsonNode before, JsonNode after, JsonPointer place) {
        return (hasEnvelope && place.matches())
                ? !JsonValues.equal(
                        JsonValues.shallowCopy(before).without("metadata"),
                        JsonValues.shallowCopy(after).without("metadata"))
                : !JsonValues.equal(before.at(place), after.at(place));
    }
}
