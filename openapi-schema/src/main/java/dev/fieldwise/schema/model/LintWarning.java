package dev.fieldwise.schema.model;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.Locale;

/**
 * Something in a schema that makes apply behave as its author hardly meant.
 *
 * @param subject the kind and version, or the definition
 * @param field the path in the subject, or the empty string; for what is not about a field, the message again
 * @param place where it stands in the document
 */
public record LintWarning(Rule rule, String subject, String field, String message, JsonPointer place) {
    /** What is wrong. */
    public enum Rule {
        /** The document cannot be loaded. */
        INVALID_SCHEMA,
        /** swagger-parser objects to it. */
        OPENAPI,
        /** A list does not say how it merges, and so is atomic. */
        UNTAGGED_LIST,
        /** A key field is neither required nor defaulted. */
        OPTIONAL_KEY,
        /** A key field is a map or a list. */
        NON_SCALAR_KEY,
        /** The items of a set are maps or lists. */
        NON_SCALAR_SET,
        /** A list that is not keyed names key fields. */
        STRAY_KEYS,
        /** Strategic merge patch would merge a list otherwise than apply does. */
        LEGACY_TAGS_DISAGREE,
        /** A field merges otherwise than in the previous schema. */
        TOPOLOGY_CHANGED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
