package dev.fieldwise.cli.internal.schema;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.schema.model.LintWarning;

/** A line of a lint's output: a {@link LintWarning}, or a fault of a CRD in the same shape. */
record LintReport(String rule, String subject, String field, String message, JsonPointer place) {
    static LintReport of(LintWarning warning) {
        return new LintReport(
                warning.rule().toString(), warning.subject(), warning.field(), warning.message(), warning.place());
    }
}
