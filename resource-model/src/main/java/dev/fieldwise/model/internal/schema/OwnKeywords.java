package dev.fieldwise.model.internal.schema;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import dev.fieldwise.schema.model.Constraints;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Checks the keywords of JSON Schema that hold no other schema.  */
final class OwnKeywords {

    private OwnKeywords() {}

    /** It says whether the value is of the right type. */
    static boolean check(JsonNode value, Place at, JsonSchema schema) {
        Place place = ValueChecks.named(at);
        if (schema.values.types().isEmpty()) {
            place.report(Reason.FORBIDDEN, "no value is allowed here");
            return false;
        }
        if (!schema.values.types().contains(JsonType.of(value))) {
            place.report(
                    Reason.TYPE_INVALID,
                    "expected type " + JsonType.describe(schema.values.types()) + ", got "
                            + JsonValues.describe(value));
            return false;
        }
        List<JsonNode> allowed = schema.values.allowed();
        if (allowed != null && allowed.stream().noneMatch(option -> JsonValues.equal(option, value))) {
            reportUnlisted(place, allowed);
        }
        Constraints constraints = schema.own.constraints();
        if (value.isTextual()) {
            ValueChecks.checkText(value.textValue(), schema.own, true, place);
        } else if (value.isNumber()) {
            NumberChecks.checkExactly(value, schema.own, place);
        } else if (value.isObject()) {
            ValueChecks.checkCount(value.size(), constraints.properties(), "members", Reason.TOO_MANY, place);
        } else if (value.isArray()) {
            ValueChecks.checkCount(value.size(), constraints.items(), "items", Reason.TOO_MANY, place);
            if (schema.items.unique()) {
                checkUnique(value, place);
            }
        }
        return true;
    }

    static void reportUnlisted(Place place, List<JsonNode> allowed) {
        String options = allowed.stream().map(CompactJson.READABLE::print).collect(joining(", "));
        place.report(
                Reason.NOT_SUPPORTED,
                allowed.isEmpty()
                        ? "no value is allowed here"
                        : (allowed.size() == 1 ? "must be " : "must be one of ") + options);
    }

    private static void checkUnique(JsonNode list, Place place) {
        Map<JsonNode, Integer> firsts = new TreeMap<>(JsonValues::compare);
        for (int index = 0; index < list.size(); index++) {
            Integer first = firsts.putIfAbsent(list.get(index), index);
            if (first != null) {
                place.item(index).report(Reason.DUPLICATE, "duplicate of item " + first);
            }
        }
    }
}
