package dev.fieldwise.cli.internal.schema;

import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;

/** A line of a lint's output: a {@link LintWarning}, or a fault of a CRD in the same shape. */
record LintReport(Position position, String rule, String subject, String field, String message) {
    static LintReport of(LintWarning warning, Document document) {
        return new LintReport(
                document.position(warning.place()),
                warning.rule().toString(),
                warning.subject(),
                warning.field(),
                warning.message());
    }

    /** Its line in a baseline. That names no file or position, so that moving a schema changes none. */
    String entry() {
        return Text.inert(rule + " " + subject + " " + field).strip();
    }

    /** No baseline excuses a schema that cannot be loaded. */
    boolean isExcusable() {
        return !rule.equals(LintWarning.Rule.INVALID_SCHEMA.toString());
    }

    @Override
    public String toString() {
        String place = field.isEmpty() || field.equals(message) ? subject : subject + " " + field;
        return position + ": " + place + ": " + message + " [" + rule + "]";
    }
}
