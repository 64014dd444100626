package dev.fieldwise.handler.internal.custom;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.ObjectMetas;
import dev.fieldwise.schema.Schema;
import java.util.List;
import java.util.Set;

/**
 * The faults of custom kinds that a preview throws for: those against a schema's keywords, less the exceptions here. Callers
 * rely on what throws and on what does not, so this never changes, and any other fault is a doubt.
 */
final class FatalInPreview {
    private static final Set<String> FORMATS =
            Set.of("", "date", "date-time", "datetime", "byte", "uuid", "ipv4", "ipv6", "cidr");

    private FatalInPreview() {}

    static boolean includes(Finding finding, Revision revision) {
        if (finding.place().getMatchingProperty().equals("metadata")) {
            return ObjectMetas.isFatalInPreview(finding, revision.object());
        }
        Schema schema = revision.version().schema().resolved();
        JsonNode value = revision.object();
        for (JsonPointer rest = finding.place(); !rest.matches(); rest = rest.tail()) {
            String name = rest.getMatchingProperty();
            if (schema.tags().embeddedResource()
                    && List.of("apiVersion", "kind", "metadata").contains(name)) {
                return !value.has(name);
            }
            Schema below = value.isArray() ? schema.items() : schema.member(name);
            if (below == null) {
                return true;
            }
            schema = below.resolved();
            value = value.isArray() ? value.path(rest.getMatchingIndex()) : value.path(name);
        }
        if (value.isNumber()) {
            return !NumberChecks.rounds(schema.constraints());
        }
        boolean isFormat =
                value.isTextual() && schema.type() == Schema.Type.STRING && finding.reason() == Reason.TYPE_INVALID;
        return !isFormat || FORMATS.contains(schema.format());
    }
}
