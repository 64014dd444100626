package dev.fieldwise.schema.internal.plain;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.internal.plain.Violation.Reason;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.TextPattern;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Checks the keywords of JSON Schema that hold no other schema. Numbers are compared exactly, as decimals. */
final class OwnKeywords {
    private static final Map<String, Integer> BITS_OF_FORMAT = Map.of("int32", Integer.SIZE, "int64", Long.SIZE);

    private OwnKeywords() {}

    /** It says whether the value is of the right type. */
    static boolean check(CheckedValue spot, JsonSchema schema, BiPredicate<String, String> formats) {
        JsonNode value = spot.value;
        if (schema.values.types().isEmpty()) {
            spot.report(Reason.FORBIDDEN, "no value is allowed here");
            return false;
        }
        if (!schema.values.types().contains(JsonType.of(value))) {
            spot.report(
                    Reason.TYPE_INVALID,
                    "expected type " + JsonType.describe(schema.values.types()) + ", got "
                            + JsonValues.describe(value));
            return false;
        }
        List<JsonNode> allowed = schema.values.allowed();
        if (allowed != null && allowed.stream().noneMatch(option -> JsonValues.equal(option, value))) {
            reportUnlisted(spot, allowed);
        }
        Constraints constraints = schema.own.constraints();
        if (value.isTextual()) {
            checkText(spot, schema.own, formats);
        } else if (value.isNumber()) {
            checkNumber(spot, schema.own);
        } else if (value.isObject()) {
            checkCount(spot, value.size(), constraints.properties(), "members", Reason.TOO_MANY);
        } else if (value.isArray()) {
            checkCount(spot, value.size(), constraints.items(), "items", Reason.TOO_MANY);
            if (schema.items.unique()) {
                checkUnique(spot);
            }
        }
        return true;
    }

    static void reportUnlisted(CheckedValue spot, List<JsonNode> allowed) {
        String options = allowed.stream().map(CompactJson.READABLE::print).collect(joining(", "));
        spot.report(
                Reason.NOT_SUPPORTED,
                allowed.isEmpty()
                        ? "no value is allowed here"
                        : (allowed.size() == 1 ? "must be " : "must be one of ") + options);
    }

    static void checkCount(CheckedValue spot, int count, Constraints.Count range, String things, Reason excess) {
        if (count > range.most()) {
            spot.report(excess, "must have at most " + range.most() + " " + things);
        } else if (count < range.least()) {
            spot.report(Reason.INVALID, "must have at least " + range.least() + " " + things);
        }
    }

    private static void checkText(CheckedValue spot, Schema own, BiPredicate<String, String> formats) {
        String text = spot.value.textValue();
        checkCount(
                spot, text.codePointCount(0, text.length()), own.constraints().length(), "characters", Reason.TOO_LONG);
        TextPattern pattern = own.constraints().pattern();
        if (pattern != null && !pattern.isFoundIn(text)) {
            spot.report(Reason.INVALID, "must match the pattern " + pattern);
        }
        if (!own.format().isEmpty() && !formats.test(own.format(), text)) {
            spot.report(Reason.TYPE_INVALID, "must have the format " + own.format());
        }
    }

    private static void checkNumber(CheckedValue spot, Schema own) {
        BigDecimal number = JsonValues.decimal(spot.value);
        Constraints.Bound least = own.constraints().minimum();
        if (least != null && number.compareTo(least.value()) < (least.exclusive() ? 1 : 0)) {
            spot.report(
                    Reason.INVALID,
                    (least.exclusive() ? "must be greater than " : "must be at least ")
                            + least.value().toPlainString());
        }
        Constraints.Bound most = own.constraints().maximum();
        if (most != null && number.compareTo(most.value()) > (most.exclusive() ? -1 : 0)) {
            spot.report(
                    Reason.INVALID,
                    (most.exclusive() ? "must be less than " : "must be at most ")
                            + most.value().toPlainString());
        }
        BigDecimal factor = own.constraints().multipleOf();
        if (factor != null && number.remainder(factor).signum() != 0) {
            spot.report(Reason.INVALID, "must be a multiple of " + factor.toPlainString());
        }
        Integer bits = BITS_OF_FORMAT.get(own.format());
        if (bits != null
                && (!spot.value.canConvertToExactIntegral()
                        || number.toBigInteger().bitLength() >= bits)) {
            spot.report(Reason.INVALID, "must be an integer of at most " + bits + " bits, with its sign");
        }
    }

    private static void checkUnique(CheckedValue list) {
        Map<JsonNode, Integer> firsts = new TreeMap<>(JsonValues::compare);
        for (int index = 0; index < list.value.size(); index++) {
            Integer first = firsts.putIfAbsent(list.value.get(index), index);
            if (first != null) {
                list.item(index).report(Reason.DUPLICATE, "duplicate of item " + first);
            }
        }
    }
}
