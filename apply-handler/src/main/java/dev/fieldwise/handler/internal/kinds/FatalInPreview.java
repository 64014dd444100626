package dev.fieldwise.handler.internal.kinds;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.model.RecordType;
import dev.fieldwise.handler.internal.model.StoredType;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.schema.Kind;
import java.util.List;

/**
 * The faults of built-in kinds that a preview throws for. Callers rely on what throws and on what does not, so the list in
 * {@code fatal-in-preview.tsv} never changes, and any other fault is a doubt. It names the kinds, and for each record the fields
 * that are {@code required}, {@code immutable}, {@code unique} or {@code forbidden}, and those of which it takes
 * {@code exactlyOne} or {@code atMostOne}.
 */
final class FatalInPreview {
    private static final JsonLines ROWS =
            new JsonLines(FatalInPreview.class.getResourceAsStream("fatal-in-preview.tsv"));

    private FatalInPreview() {}

    static boolean covers(Kind kind) {
        return Members.texts(ROWS.get("kinds")).contains(kind.toString());
    }

    /** For a finding of a strategy, in an object of the given type. */
    static boolean includes(Finding finding, StoredType root, Revision revision) {
        JsonNode value = revision.object().at(finding.place());
        if (finding.place().toString().equals("/metadata/name")) {
            return !Names.DNS_SUBDOMAIN.allows(value.asText());
        }
        StoredType type = root;
        for (JsonPointer rest = finding.place(); !rest.matches(); rest = rest.tail()) {
            String name = rest.getMatchingProperty();
            // A change counts anywhere below the field.
            if ((finding.isChange() || rest.tail().matches())
                    && fields(type, headingOf(finding, revision)).contains(name)) {
                return true;
            }
            type = type.below(name);
        }
        List<String> alternatives = fields(type, "exactlyOne");
        return value.isObject()
                && ((!alternatives.isEmpty()
                                && alternatives.stream().filter(value::has).count() != 1)
                        || fields(type, "atMostOne").stream().filter(value::has).count() > 1);
    }

    private static List<String> fields(StoredType type, String heading) {
        return type instanceof RecordType record
                ? Members.texts(ROWS.get(record.name()).path(heading))
                : List.of();
    }

    private static String headingOf(Finding finding, Revision revision) {
        if (finding.isChange()) {
            return "immutable";
        }
        if (isMissing(revision.object(), finding.place())) {
            return isMissing(revision.before(), finding.place()) ? "" : "required";
        }
        return switch (finding.reason()) {
            case DUPLICATE -> "unique";
            case FORBIDDEN -> "forbidden";
            default -> "";
        };
    }

    /** Whether the record is there, and has nothing but a zero in this field. */
    private static boolean isMissing(JsonNode object, JsonPointer field) {
        JsonNode value = object.at(field);
        return object.at(field.head()).isObject()
                && !value.isObject()
                && value.isEmpty()
                && (value.isNumber() ? value.longValue() == 0 : value.asText("").isEmpty());
    }
}
