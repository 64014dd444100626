package dev.fieldwise.model.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.types.Declaration;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value of a decoded object, with its type, its place and the value that it replaces. Rules are chained on it. An unset
 * field passes all but {@link #required} and {@link #mustBeSet}, and after one has failed the rest of the chain is skipped.
 * A message never quotes the value, which may be secret.
 */
public final class Field extends FieldNavigation {
    private final @Nullable Reason reason;
    private boolean isFaulty;

    Field(
            JsonNode json,
            StoredType type,
            Place place,
            OldValue origin,
            Declaration declaration,
            @Nullable Reason reason) {
        super(json, type, place, origin, declaration);
        this.reason = reason;
    }

    /** A whole object. The old one is a missing node on creation. */
    public static Field root(JsonNode object, JsonNode old, StoredType type, Features features, Place place) {
        return new Field(object, type, place, OldValue.root(old, features), Declaration.NONE, null);
    }

    // Other values in this place

    /** The key of this entry, as a value to check. */
    public Field key() {
        return withValue(TextNode.valueOf(name()), ScalarType.STRING);
    }

    /** A part of this text, or another spelling of it, as a value to check. */
    public Field withText(String text) {
        return withValue(TextNode.valueOf(text), ScalarType.STRING);
    }

    /** Another value of this field's type, to hold to a rule. */
    public Field withJson(JsonNode other) {
        return withValue(other, type());
    }

    /** This field with its zero in place of nothing, for a rule that the server holds an unset field to as well. */
    public Field orZero() {
        return isSet() ? this : withValue(type().zero(), type());
    }

    /** Whether the request itself has this field, which is then no default. */
    public boolean isGiven() {
        return !place.given().isMissingNode();
    }

    /** This field with what the request gave in place of nothing, for a rule that tells an empty list or map from none. */
    public Field orAsGiven() {
        return isSet() ? this : withValue(place.given(), type());
    }

    /** This field with nothing in place of a zero, for a rule that the server does not hold an empty value to. */
    public Field unlessEmpty() {
        return isEmpty() ? withValue(MissingNode.getInstance(), type()) : this;
    }

    /** The value that this one replaces. An item is found by its key, or in a list that has none by its whole value. */
    public Field old() {
        return copy(origin.old(), type(), place.givenAs(MissingNode::getInstance), reason);
    }

    // When a rule applies

    /** Calls a rule only if the field is set. */
    public Field ifSet(Consumer<Field> rule) {
        if (isSet()) {
            rule.accept(this);
        }
        return this;
    }

    /** Whether a rule finds nothing here. What it does find is not reported. */
    public boolean passes(Consumer<Field> rule) {
        Place scrap = Place.root(place.given());
        rule.accept(new Field(
                json(), type(), scrap, OldValue.root(MissingNode.getInstance(), origin.features()), declaration, null));
        return scrap.findings().isEmpty();
    }

    /** Ratcheting: calls a rule, unless this is an update of a value that broke it already. */
    public Field ratchet(Consumer<Field> rule) {
        if (!old().isSet() || (!passes(rule) && old().passes(rule))) {
            rule.accept(this);
        }
        return this;
    }

    // What the server calls a fault

    /** This field, where the server gives another reason for a fault than the rule usually does. */
    public Field as(Reason other) {
        return copy(json(), type(), place, other);
    }

    /** This field, where the server names another one as the cause. What lies inside it is named from there too. */
    public Field causeAt(Field other) {
        return causeAt(other, "");
    }

    /** The same, where the server names something below the other one, which need not exist. */
    public Field causeAt(Field other, String below) {
        return copy(json(), type(), place.calledAs(other.place, below), reason);
    }

    /** The same, with the whole text of the cause's field. */
    public Field causeAt(String field) {
        return copy(json(), type(), place.calledAs(Place.root(), field), reason);
    }

    // Rules

    /** It must not be {@linkplain #isEmpty empty}. */
    public Field required() {
        return isEmpty() && !isFaulty ? reportMissing() : this;
    }

    /** It must be set, though a zero will do. */
    public Field mustBeSet() {
        return !isSet() && !isFaulty ? reportMissing() : this;
    }

    /** It must not be set. The words say when, such as {@code when the type is Recreate}. */
    public Field forbidden(String when) {
        if (isChecked()) {
            report(Reason.FORBIDDEN, "may not be set " + when, this);
        }
        return this;
    }

    /** The message says what it must be. */
    public Field must(boolean holds, String message) {
        return holds || !isChecked() ? this : invalid(message);
    }

    public Field atLeast(long least) {
        return isChecked() && compareTo(least) < 0 ? invalid("must be at least " + least) : this;
    }

    public Field atMost(long most) {
        return isChecked() && compareTo(most) > 0 ? invalid("must be at most " + most) : this;
    }

    public Field between(long least, long most) {
        return isChecked() && (compareTo(least) < 0 || compareTo(most) > 0)
                ? invalid("must be from " + least + " to " + most)
                : this;
    }

    public Field positive() {
        return isChecked() && compareTo(0) <= 0 ? invalid("must be greater than 0") : this;
    }

    public Field matches(Format format) {
        return isChecked() && !format.allows(text()) ? invalid(format.demand(text())) : this;
    }

    /** It must be a value of the schema's {@code enum}. */
    public Field supported() {
        assert type() == ScalarType.RAW || !declaration.allowed().isEmpty()
                : "the schema lists no values for " + name();
        return declaration.allowed().isEmpty() ? this : among(declaration.allowed());
    }

    /** For where the schema lists no values, or not the right ones. Those that a newer schema adds pass too. */
    public Field oneOf(String... values) {
        return declaration.newlyAllowed().contains(text()) ? this : among(Arrays.asList(values));
    }

    /** The server counts bytes. */
    public Field maxLength(int most) {
        return isChecked() && text().length() * 3L > most && text().getBytes(UTF_8).length > most
                ? report(Reason.TOO_LONG, "must be at most " + most + " bytes")
                : this;
    }

    public Field maxItems(int most) {
        return isChecked() && size() > most ? report(Reason.TOO_MANY, "must have at most " + most + " items") : this;
    }

    public Field immutable() {
        return unchanged("field is immutable; to change it, delete the object and create it again");
    }

    /** An update must leave it as it is. */
    public Field unchanged(String message) {
        return !isFaulty && changed() ? reportChange(message) : this;
    }

    /** No two items of this list may be equal. */
    public Field unique() {
        return uniqueBy(item -> item);
    }

    /** No two items may agree in the field that the function picks. Items in which it is empty do not count. */
    public Field uniqueBy(UnaryOperator<Field> key) {
        return uniqueBy(
                item -> key.apply(item).isEmpty() ? null : key.apply(item).json(), key);
    }

    /** No two items may have one name, of those names that have the format. */
    public Field uniqueNames(Format format) {
        return uniqueBy(
                item -> format.allows(item.get("name").text())
                        ? item.get("name").text()
                        : null,
                item -> item.get("name"));
    }

    /** No two items may have one identity, unless that is null. The second function picks where to report it. */
    public Field uniqueBy(Function<Field, @Nullable Object> identity, UnaryOperator<Field> where) {
        if (size() < 2) {
            return this;
        }
        Map<Object, Field> firsts = new HashMap<>();
        for (Field item : items()) {
            Object key = identity.apply(item);
            Field first = key == null ? null : firsts.putIfAbsent(key, item);
            if (first != null) {
                where.apply(item).report(Reason.DUPLICATE, "must differ from that of every other item", first, item);
            }
        }
        return this;
    }

    /** The fields of this record that are alternatives. */
    public Union union(String... names) {
        return new Union(this, Arrays.asList(names));
    }

    // Reports

    /** Whether no rule in this chain has failed. */
    public boolean isValid() {
        return !isFaulty;
    }

    public Field invalid(String message, Field... culprits) {
        return report(Reason.INVALID, message, culprits);
    }

    /** On an update, the message goes on to name the owners of the culprits. */
    public Field report(Reason usual, String message, Field... culprits) {
        isFaulty = true;
        place.report(
                reasonOr(usual),
                message,
                Stream.of(culprits).map(culprit -> culprit.place).toArray(Place[]::new));
        return this;
    }

    /** Refuses the change of this value, and names the old one's owners. */
    public Field reportChange(String message) {
        isFaulty = true;
        place.reportChange(reasonOr(Reason.INVALID), message);
        return this;
    }

    /** Says something that refuses nothing, once for each text. */
    public Field remark(Code code, String message) {
        place.remark(code, message);
        return this;
    }

    /** Warns, as the server does, that this probably does not do what was meant. */
    public void warn(String message) {
        place.remark(Code.LIKELY_MISTAKE, message);
    }

    /** Warns, as the server does, that this is deprecated, if it is set. */
    public void deprecated(String message) {
        if (isSet()) {
            place.remark(Code.DEPRECATED, message);
        }
    }

    Reason reasonOr(Reason usual) {
        return reason != null ? reason : usual;
    }

    private Field reportMissing() {
        isFaulty = true;
        place.report(reasonOr(Reason.REQUIRED), "a value is required", place.parent());
        return this;
    }

    private Field among(List<String> values) {
        return isChecked() && !values.contains(text())
                ? report(
                        Reason.NOT_SUPPORTED,
                        values.stream()
                                .map(value -> '"' + value + '"')
                                .collect(Collectors.joining(
                                        ", ", values.size() > 1 ? "must be one of " : "must be ", "")))
                : this;
    }

    private boolean isChecked() {
        return isSet() && !isFaulty;
    }

    private int compareTo(long bound) {
        return isQuantity() ? amount().compareTo(BigDecimal.valueOf(bound)) : Long.compare(number(), bound);
    }

    private Field withValue(JsonNode json, StoredType type) {
        return copy(json, type, place, reason);
    }

    private Field copy(JsonNode json, StoredType type, Place at, @Nullable Reason why) {
        Field copy = new Field(json, type, at, origin, declaration, why);
        copy.isFaulty = isFaulty;
        return copy;
    }
}
