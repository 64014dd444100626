package dev.fieldwise.schema.internal.lint;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.SchemaField;

/** The schema of one version of a CRD, or one definition of an OpenAPI document. */
public record LintSubject(String name, SchemaField root, JsonPointer place) {

    /** Whether a schema at this place belongs to another definition, which is a subject of its own. */
    boolean hasInherited(JsonPointer schema) {
        String text = schema + "/";
        return text.startsWith(place.head() + "/") && !text.startsWith(place + "/");
    }

    LintWarning warn(LintWarning.Rule rule, SchemaField field, JsonPointer at, String message) {
        return new LintWarning(rule, name, field.path(), message, at);
    }

    /** Where the schema of a field's items or undeclared values stands. */
    static JsonPointer placeOfItems(SchemaField field, JsonPointer place) {
        return place.appendProperty(field.schema().resolved().items() != null ? "items" : "additionalProperties");
    }

    /** Where a field's schema stands. An outline knows that, and any other is at the place that its path leads to. */
    static JsonPointer placeOf(SchemaField field, JsonPointer byPath) {
        Schema schema = field.schema();
        Schema.Origin origin = (schema.refersToUnnamed() ? schema.resolved() : schema).origin();
        return origin == null ? byPath : origin.place();
    }
}
