package dev.fieldwise.schema.internal.reading;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.model.InvalidSchemaException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A place in a schema document. Reading a keyword of the wrong type notes a fault there, and gives a neutral value. */
public final class SchemaNode {
    private final JsonNode value;
    private final @Nullable SchemaNode parent;
    private final String name;
    private final List<InvalidSchemaException.Fault> faults;
    private @Nullable String path;

    public SchemaNode(JsonNode document) {
        this(document, null, "", new ArrayList<>());
    }

    private SchemaNode(
            JsonNode value, @Nullable SchemaNode parent, String name, List<InvalidSchemaException.Fault> faults) {
        this.value = value;
        this.parent = parent;
        this.name = name;
        this.faults = faults;
    }

    public JsonNode value() {
        return value;
    }

    public String name() {
        return name;
    }

    public boolean isPresent() {
        return !value.isMissingNode() && !value.isNull();
    }

    public SchemaNode get(String member) {
        return new SchemaNode(value.path(member), this, member, faults);
    }

    public SchemaNode at(JsonPointer pointer) {
        SchemaNode place = this;
        for (JsonPointer rest = pointer; !rest.matches(); rest = rest.tail()) {
            place = place.value.isArray() ? place.item(rest.getMatchingIndex()) : place.get(rest.getMatchingProperty());
        }
        return place;
    }

    /** This place as if the map here had only some of its members. Any other value stays as it is. */
    public SchemaNode keeping(Predicate<String> names) {
        if (!value.isObject()) {
            return this;
        }
        ObjectNode kept = JsonValues.shallowCopy(value);
        kept.properties().removeIf(member -> !names.test(member.getKey()));
        return new SchemaNode(kept, parent, name, faults);
    }

    /** The nearest place around this one whose value passes a test. */
    @Nullable
    SchemaNode enclosing(Predicate<JsonNode> test) {
        return parent == null || test.test(parent.value) ? parent : parent.enclosing(test);
    }

    public List<SchemaNode> members() {
        List<SchemaNode> members = new ArrayList<>();
        if (is(value.isObject(), "a map")) {
            value.fieldNames().forEachRemaining(member -> members.add(get(member)));
        }
        return members;
    }

    public List<SchemaNode> items() {
        return is(value.isArray(), "a list")
                ? IntStream.range(0, value.size()).mapToObj(this::item).toList()
                : List.of();
    }

    public String text() {
        return is(value.isTextual(), "a string") ? value.textValue() : "";
    }

    public String requiredText() {
        if (!isPresent() || "".equals(value.textValue())) {
            fault("a value is required");
        }
        return text();
    }

    public String oneOf(String... words) {
        String word = text();
        if (!word.isEmpty() && !List.of(words).contains(word)) {
            fault("expected one of " + String.join(", ", words) + ", got " + CompactJson.READABLE.print(value));
            return "";
        }
        return word;
    }

    public List<String> texts() {
        return isPresent() ? items().stream().map(SchemaNode::requiredText).toList() : List.of();
    }

    public boolean flag() {
        return is(value.isBoolean(), "true or false") && value.booleanValue();
    }

    @Nullable
    BigDecimal number() {
        return is(value.isNumber(), "a number") ? JsonValues.decimal(value) : null;
    }

    public long count(long ifAbsent) {
        return is(JsonValues.isLong(value) && value.longValue() >= 0, "a whole number from 0")
                ? value.longValue()
                : ifAbsent;
    }

    /** Whether the value is present and as expected. */
    public boolean is(boolean asExpected, String expectation) {
        if (!asExpected && isPresent()) {
            fault("expected " + expectation + ", got " + JsonValues.describe(value));
        }
        return asExpected;
    }

    public void fault(String message) {
        if (faults.size() == Limits.PROBLEMS) {
            return;
        }
        InvalidSchemaException.Fault fault =
                new InvalidSchemaException.Fault(pointer(), Limits.listed(message, faults.size()));
        if (!faults.contains(fault)) {
            faults.add(fault);
        }
    }

    public List<InvalidSchemaException.Fault> faults() {
        return List.copyOf(faults);
    }

    /** Begins the reading of a document, whose walks then need not mind how deep it is. */
    public void requireWithinLimits() {
        Limits.objectionTo(value).ifPresent(this::fault);
        throwIfFaulty();
    }

    /** Ends the reading of a document. */
    public void throwIfFaulty() {
        if (!faults.isEmpty()) {
            throw new InvalidSchemaException(faults, fault -> "");
        }
    }

    private SchemaNode item(int index) {
        return new SchemaNode(value.path(index), this, Integer.toString(index), faults);
    }

    public JsonPointer pointer() {
        return JsonPointer.compile(path());
    }

    /** The pointer as text, which is far cheaper to make. */
    public String path() {
        if (path == null) {
            path = parent == null
                    ? ""
                    : parent.path() + "/" + name.replace("~", "~0").replace("/", "~1");
        }
        return path;
    }
}
