package dev.fieldwise.handler.internal.custom;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Constraints;
import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.TextPattern;
import java.math.BigDecimal;
import java.util.List;

/** The keywords that look at one node and not into it. */
final class ValueChecks {
    private static final double LARGEST_EXACT_INTEGER = 0x1p53 - 1;

    private ValueChecks() {}

    /** Reports a value of the wrong type, and says whether it is of the right one. */
    static boolean checkType(JsonNode value, Schema schema, Place place) {
        boolean intOrString = schema.tags().intOrString() || schema.format().equals("int-or-string");
        boolean fits = intOrString
                ? value.isTextual() || isInteger(value)
                : switch (schema.type()) {
                    case OBJECT -> value.isObject();
                    case ARRAY -> value.isArray();
                    case STRING -> value.isTextual();
                    case INTEGER -> isInteger(value);
                    case NUMBER -> value.isNumber();
                    case BOOLEAN -> value.isBoolean();
                    case ANY -> true;
                };
        if (!fits && value.isNull() && (schema.type() == Schema.Type.OBJECT || schema.type() == Schema.Type.ARRAY)) {
            place.report(
                    Reason.TYPE_INVALID,
                    "expected type " + schema.type()
                            + ", got null, which is also what pruning leaves of a container that is still claimed",
                    place);
        } else if (!fits) {
            place.reportExpected("type " + (intOrString ? "integer or string" : schema.type()), value);
        }
        return fits;
    }

    static void checkConstraints(JsonNode value, Schema schema, Place place) {
        Constraints constraints = schema.constraints();
        List<JsonNode> allowed = constraints.allowed();
        if (!allowed.isEmpty()
                && (value.isNull() || allowed.stream().noneMatch(option -> JsonValues.equal(option, value)))) {
            place.report(
                    Reason.NOT_SUPPORTED,
                    "must be one of "
                            + allowed.stream().map(CompactJson.READABLE::print).collect(joining(", ")));
        }
        if (value.isTextual()) {
            checkText(value.textValue(), schema, place);
        } else if (value.isNumber()) {
            checkNumber(JsonValues.decimal(value), constraints, place);
        } else if (value.isArray()) {
            checkCount(value.size(), constraints.items(), "items", place);
        } else if (value.isObject()) {
            checkCount(value.size(), constraints.properties(), "members", place);
            constraints.required().stream()
                    .filter(name -> !value.has(name))
                    .forEach(name -> place.member(name).reportRequired());
        }
    }

    private static boolean isInteger(JsonNode value) {
        return JsonValues.isLong(value)
                || (value.isNumber()
                        && value.canConvertToExactIntegral()
                        && Math.abs(value.doubleValue()) <= LARGEST_EXACT_INTEGER);
    }

    private static void checkText(String text, Schema schema, Place place) {
        checkCount(text.codePointCount(0, text.length()), schema.constraints().length(), "characters", place);
        TextPattern pattern = schema.constraints().pattern();
        if (pattern != null && !pattern.isFoundIn(text)) {
            place.report("must match the pattern " + pattern);
        }
        if (!schema.format().isEmpty() && !Formats.allows(schema.format(), text)) {
            place.report(Reason.TYPE_INVALID, "must have the format " + schema.format());
        }
    }

    private static void checkNumber(BigDecimal number, Constraints constraints, Place place) {
        Constraints.Bound least = constraints.minimum();
        if (least != null && number.compareTo(least.value()) < (least.exclusive() ? 1 : 0)) {
            place.report((least.exclusive() ? "must be greater than " : "must be at least ")
                    + least.value().toPlainString());
        }
        Constraints.Bound most = constraints.maximum();
        if (most != null && number.compareTo(most.value()) > (most.exclusive() ? -1 : 0)) {
            place.report((most.exclusive() ? "must be less than " : "must be at most ")
                    + most.value().toPlainString());
        }
        BigDecimal factor = constraints.multipleOf();
        if (factor != null && number.remainder(factor).signum() != 0) {
            place.report("must be a multiple of " + factor.toPlainString());
        }
    }

    private static void checkCount(int count, Constraints.Count range, String things, Place place) {
        if (count < range.least()) {
            place.report("must have at least " + range.least() + " " + things);
        }
        if (count > range.most()) {
            place.report(
                    things.equals("characters") ? Reason.TOO_LONG : Reason.TOO_MANY,
                    "must have at most " + range.most() + " " + things);
        }
    }
}
