package dev.fieldwise.model.internal.schema;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.StringFormats;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.TextPattern;
import java.util.List;

/** The keywords that look at one node and not into it. */
final class ValueChecks {
    /** The formats k8s-short-name and k8s-long-name are checked. */
    private static final Feature NAME_FORMATS = Feature.since(35);

    private ValueChecks() {}

    static boolean hasStringFormat(Schema schema, Features features) {
        return StringFormats.isKnown(schema.format())
                || (features.has(NAME_FORMATS)
                        && StringFormats.ofNames(schema.format()).isPresent());
    }

    /** Reports a value of the wrong type, and says whether it is of the right one. */
    static boolean checkType(JsonNode value, Schema schema, Features features, Place place) {
        boolean intOrString = schema.tags().intOrString() || schema.format().equals("int-or-string");
        boolean hasFormat = hasStringFormat(schema, features);
        boolean fits = intOrString
                ? value.isTextual() || NumberChecks.isInteger(value)
                : switch (schema.type()) {
                    case OBJECT -> value.isObject();
                    case ARRAY -> value.isArray();
                    // Where a string has a format, the server lets a list pass too.
                    case STRING -> value.isTextual() || (hasFormat && value.isArray());
                    case INTEGER -> NumberChecks.isInteger(value);
                    case NUMBER -> value.isNumber();
                    case BOOLEAN -> value.isBoolean();
                    case ANY -> !hasFormat || value.isTextual() || value.isArray() || value.isNull();
                };
        if (!fits && value.isNull() && (schema.type() == Schema.Type.OBJECT || schema.type() == Schema.Type.ARRAY)) {
            place.report(
                    Reason.TYPE_INVALID,
                    "expected type " + schema.type()
                            + ", got null, which is also what pruning leaves of a container that is still claimed",
                    place);
        } else if (!fits) {
            Schema.Type type = schema.type() == Schema.Type.ANY ? Schema.Type.STRING : schema.type();
            place.reportExpected("type " + (intOrString ? "integer or string" : type), value);
        }
        return fits;
    }

    static void checkConstraints(JsonNode value, Schema schema, Features features, Place place) {
        Constraints constraints = schema.constraints();
        List<JsonNode> allowed = constraints.allowed();
        if (!allowed.isEmpty() && allowed.stream().noneMatch(option -> passesFor(value, option))) {
            named(place)
                    .report(
                            Reason.NOT_SUPPORTED,
                            "must be one of "
                                    + allowed.stream()
                                            .map(CompactJson.READABLE::print)
                                            .collect(joining(", ")));
        }
        if (value.isTextual()) {
            checkText(value.textValue(), schema, false, place);
            if (features.has(NAME_FORMATS)) {
                StringFormats.ofNames(schema.format())
                        .filter(name -> !name.allows(value.textValue()))
                        .ifPresent(
                                name -> place.report(Reason.TYPE_INVALID, "must have the format " + schema.format()));
            }
        } else if (value.isNumber()) {
            NumberChecks.check(value, constraints, place);
        } else if (value.isArray()) {
            checkCount(value.size(), constraints.items(), "items", Reason.TOO_MANY, place);
        } else if (value.isObject()) {
            checkCount(value.size(), constraints.properties(), "members", Reason.TOO_MANY, named(place));
            constraints.required().stream()
                    .filter(name -> !value.has(name))
                    .forEach(name -> place.member(name).reportRequired());
        }
    }

    /** The server has this name for the root. */
    static Place named(Place place) {
        return place.isRoot() ? place.calledAs(place, "<nil>") : place;
    }

    private static boolean passesFor(JsonNode value, JsonNode option) {
        return (value.isNumber() && option.isNumber())
                ? NumberChecks.passesFor(value, option)
                : (!value.isNull() && JsonValues.equal(option, value));
    }

    /** Kubernetes does not try the pattern on a text of the wrong length, and has formats of its own. */
    static void checkText(String text, Schema schema, boolean isPlain, Place place) {
        int length = text.codePointCount(0, text.length());
        TextPattern pattern = schema.constraints().pattern();
        boolean fits = checkCount(length, schema.constraints().length(), "characters", Reason.TOO_LONG, place);
        if ((fits || isPlain) && pattern != null && !pattern.isFoundIn(text)) {
            place.report("must match the pattern " + pattern);
        }
        String format = schema.format();
        if (!format.isEmpty()
                && !(isPlain ? StringFormats.allowsInOpenApi(format, text) : StringFormats.allows(format, text))) {
            place.report(Reason.TYPE_INVALID, "must have the format " + format);
        }
    }

    static boolean checkCount(int count, Constraints.Count range, String things, Reason excess, Place place) {
        if (count > range.most()) {
            place.report(excess, "must have at most " + range.most() + " " + things);
        } else if (count < range.least()) {
            place.report("must have at least " + range.least() + " " + things);
        }
        return count >= range.least() && count <= range.most();
    }
}
