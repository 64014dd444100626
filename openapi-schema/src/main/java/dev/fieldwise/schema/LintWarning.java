package dev.fieldwise.schema;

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
        UNTAGGED_LIST,
        OPTIONAL_KEY,
        NON_SCALAR_KEY,
        NON_SCALAR_SET,
        STRAY_KEYS,
        LEGACY_TAGS_DISAGREE,
        /** A field merges otherwise than in the previous schema. */
        TOPOLOGY_CHANGED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
