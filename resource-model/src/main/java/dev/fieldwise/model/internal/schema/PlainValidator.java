package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.StringFormats;
import dev.fieldwise.schema.internal.plain.PlainSchema;
import dev.fieldwise.schema.internal.plain.Violation;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks an object of a kind whose schema follows OpenAPI's own rules. */
record PlainValidator(PlainSchema written, Schema outline) {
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
        List<Violation> violations = written.violations(after, StringFormats::allowsInOpenApi);
        JsonNode before = old == null || violations.isEmpty() ? null : described(old);
        Set<Violation> earlier =
                before == null ? Set.of() : Set.copyOf(written.violations(before, StringFormats::allowsInOpenApi));
        for (Violation violation : violations) {
            if (before == null || !earlier.contains(violation) || differ(before, after, violation.place())) {
                placeOf(violation.place(), after, root)
                        .report(Reason.valueOf(violation.reason().name()), violation.message());
            }
        }
    }

    /** Without what every object has whatever its schema says, so that a schema that forbids other members need not list it. */
    private JsonNode described(JsonNode object) {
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
    private static boolean differ(JsonNode before, JsonNode after, JsonPointer place) {
        return place.matches()
                ? !JsonValues.equal(
                        JsonValues.shallowCopy(before).without("metadata"),
                        JsonValues.shallowCopy(after).without("metadata"))
                : !JsonValues.equal(before.at(place), after.at(place));
    }

    private static Place placeOf(JsonPointer path, JsonNode value, Place place) {
        if (path.matches()) {
            return ValueChecks.named(place);
        }
        return value.isArray()
                ? placeOf(path.tail(), value.path(path.getMatchingIndex()), place.item(path.getMatchingIndex()))
                : placeOf(
                        path.tail(), value.path(path.getMatchingProperty()), place.member(path.getMatchingProperty()));
    }
}
