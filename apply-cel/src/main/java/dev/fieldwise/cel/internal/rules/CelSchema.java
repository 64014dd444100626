package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import dev.cel.common.exceptions.CelBadFormatException;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.fieldwise.cel.internal.library.Meter;
import dev.fieldwise.cel.internal.library.Times;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.MapValues;
import dev.fieldwise.model.internal.formats.Durations;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a schema as CEL sees it. What lies below is worked out on first use, since a schema can contain itself. */
final class CelSchema {
    /** A value as its JSON has it, with no schema: no escapes, formats or sets, and a null field is set. */
    static final CelSchema RAW = new CelSchema(Sort.RAW, Map.of());

    private static final CelSchema STRING = new CelSchema(Sort.STRING, Map.of());
    private static final CelSchema UNTYPED = new CelSchema(Sort.UNTYPED, Map.of());
    private static final CelSchema METADATA =
            new CelSchema(Sort.OBJECT, Map.of("name", STRING, "generateName", STRING));
    private static final Set<String> RESERVED = Set.of(Cel.RESERVED_WORDS.split("\\|"));
    private static final Pattern SPELLABLE = Pattern.compile("[a-zA-Z_./-][\\w./-]*");

    /** A set or a {@code map} list equals no list with repeats, and merges the repeats of what is added to it. */
    private static final Feature LISTS_SEE_REPEATS = Feature.since(37);

    enum Sort {
        OBJECT,
        MAP,
        LIST,
        STRING,
        BYTES,
        DURATION,
        DATE,
        DATE_TIME,
        INTEGER,
        NUMBER,
        BOOLEAN,
        INT_OR_STRING,
        UNTYPED,
        RAW
    }

    /** A property, under its name in the object. */
    record Field(String property, CelSchema shape) {}

    private final Sort sort;
    private final @Nullable Schema keywords;
    private final String listType;
    private final boolean seesRepeats;
    private final List<String> listMapKeys;
    private final Supplier<Map<String, CelSchema>> properties;
    private final Supplier<Map<String, Field>> fields = Suppliers.memoize(this::spellProperties);
    private final Supplier<CelSchema> element;

    CelSchema(Schema declared, boolean isResource, Features features) {
        seesRepeats = features.has(LISTS_SEE_REPEATS);
        Schema schema = declared.resolved();
        boolean hasKind = isResource || schema.tags().embeddedResource();
        Schema below = schema.items() != null ? schema.items() : schema.additionalProperties();
        keywords = schema;
        sort = sortOf(schema, hasKind);
        listType = schema.tags().listType();
        listMapKeys = schema.tags().listMapKeys();
        properties = Suppliers.memoize(() -> propertiesOf(schema, hasKind, features));
        element = Suppliers.memoize(() -> below == null ? UNTYPED : new CelSchema(below, false, features));
    }

    private CelSchema(Sort sort, Map<String, CelSchema> properties) {
        this.sort = sort;
        this.keywords = null;
        this.listType = "";
        this.seesRepeats = false;
        this.listMapKeys = List.of();
        this.properties = () -> properties;
        this.element = () -> sort == Sort.RAW ? this : UNTYPED;
    }

    Sort sort() {
        return sort;
    }

    /** It is null for what the schema does not declare, such as a resource's name. */
    @Nullable
    Schema keywords() {
        return keywords;
    }

    /** Whether it is a set or a {@code map} list. */
    boolean isUnordered() {
        return listType.equals("set") || listType.equals("map");
    }

    boolean seesRepeats() {
        return seesRepeats;
    }

    /** The key fields of a {@code map} list. */
    List<String> keys() {
        return listType.equals("map") ? listMapKeys : List.of();
    }

    /** The items of a list, or the values of a map. */
    CelSchema element() {
        return element.get();
    }

    /** An object's properties by their spellings in CEL. */
    Map<String, Field> fields() {
        return fields.get();
    }

    /** Whether its members have keys, and not declared names. */
    boolean isMap() {
        return sort == Sort.MAP || sort == Sort.RAW;
    }

    boolean declares(String name) {
        return isMap() || properties.get().containsKey(name);
    }

    /** What a loop calls a member. */
    String keyOf(String name) {
        return isMap() ? name : spellingsOf(name).stream().findFirst().orElse(name);
    }

    /** What a name in a rule stands for. An index can also give a property's own name. */
    @Nullable
    Field field(String name) {
        Field spelled = fields().get(name);
        return spelled != null || !declares(name) ? spelled : new Field(name, member(name));
    }

    /** The member of an object or a map. An unknown field is untyped. */
    CelSchema member(String name) {
        return isMap() ? element() : properties.get().getOrDefault(name, UNTYPED);
    }

    /** Objects and lists are not copied, so a value that does not fit fails only the rule that reads it. */
    Object read(JsonNode value) {
        if (value.isNull()) {
            return NullValue.NULL_VALUE;
        }
        Object read = switch (sort) {
            case OBJECT, MAP -> value.isObject() ? new ObjectView(value, this) : null;
            case LIST -> value.isArray() ? LazyList.of(value, this) : null;
            case STRING -> value.textValue();
            case BYTES, DURATION, DATE, DATE_TIME -> value.isTextual() ? formatted(value.textValue()) : null;
            case INTEGER -> integer(value);
            case NUMBER -> value.isNumber() ? (Object) value.doubleValue() : null;
            case BOOLEAN -> value.isBoolean() ? (Object) value.booleanValue() : null;
            case INT_OR_STRING -> value.isTextual() ? value.textValue() : integer(value);
            case UNTYPED -> new Untyped(value);
            case RAW -> raw(value);
        };
        if (read == null) {
            throw new CelBadFormatException("a value does not fit its schema");
        }
        return read;
    }

    /** It is null if the text cannot be read. Some pass their format and still fail here. */
    private @Nullable Object formatted(String text) {
        Meter.work(text.length());
        try {
            return switch (sort) {
                // The format asks for the standard alphabet, and the server then decodes with that for URLs.
                case BYTES ->
                    text.length() % 4 == 0
                            ? CelByteString.of(Base64.getUrlDecoder().decode(text))
                            : null;
                case DATE -> LocalDate.parse(text).atStartOfDay().toInstant(ZoneOffset.UTC);
                case DATE_TIME -> Times.parseDateTime(text);
                default -> Durations.parse(text).orElse(null);
            };
        } catch (DateTimeException | IllegalArgumentException e) {
            return null;
        }
    }

    private Object raw(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> new ObjectView(value, this);
            case ARRAY -> LazyList.of(value, this);
            case BOOLEAN -> value.booleanValue();
            case NUMBER -> Objects.<Object>requireNonNullElse(integer(value), value.doubleValue());
            default -> value.asText();
        };
    }

    /** A value that a rule can only compare. */
    record Untyped(JsonNode json) {
        @Override
        public String toString() {
            return "untyped";
        }
    }

    private static @Nullable Long integer(JsonNode value) {
        return value.isIntegralNumber() && value.canConvertToLong() ? value.longValue() : null;
    }

    private static Sort sortOf(Schema schema, boolean hasKind) {
        if (schema.tags().intOrString() || schema.format().equals("int-or-string")) {
            return Sort.INT_OR_STRING;
        }
        return switch (schema.type()) {
            case OBJECT ->
                !hasKind && schema.properties().isEmpty() && MapValues.schemaOf(schema) != null
                        ? Sort.MAP
                        : Sort.OBJECT;
            case ARRAY -> Sort.LIST;
            case INTEGER -> Sort.INTEGER;
            case NUMBER -> Sort.NUMBER;
            case BOOLEAN -> Sort.BOOLEAN;
            case ANY -> Sort.UNTYPED;
            case STRING ->
                switch (schema.format()) {
                    case "byte" -> Sort.BYTES;
                    case "duration" -> Sort.DURATION;
                    case "date" -> Sort.DATE;
                    case "date-time" -> Sort.DATE_TIME;
                    default -> Sort.STRING;
                };
        };
    }

    private static Map<String, CelSchema> propertiesOf(Schema object, boolean hasKind, Features features) {
        Map<String, CelSchema> shapes = new HashMap<>();
        object.properties().forEach((name, property) -> shapes.put(name, new CelSchema(property, false, features)));
        if (hasKind && !declaresIdentity(shapes)) {
            shapes.putAll(Map.of("apiVersion", STRING, "kind", STRING, "metadata", METADATA));
        }
        return shapes;
    }

    /** A resource that declares all of these itself keeps the rest of its metadata too. */
    private static boolean declaresIdentity(Map<String, CelSchema> properties) {
        CelSchema metadata = properties.getOrDefault("metadata", UNTYPED);
        return metadata.sort == Sort.OBJECT
                && Stream.of(
                                properties.getOrDefault("apiVersion", UNTYPED),
                                properties.getOrDefault("kind", UNTYPED),
                                metadata.member("name"),
                                metadata.member("generateName"))
                        .allMatch(shape -> shape.sort == Sort.STRING);
    }

    private Map<String, Field> spellProperties() {
        Map<String, Field> spelled = new HashMap<>();
        properties
                .get()
                .forEach((name, shape) ->
                        spellingsOf(name).forEach(spelling -> spelled.put(spelling, new Field(name, shape))));
        return spelled;
    }

    /** How a property is spelt in CEL, with the escaped name first. A name such as {@code a b} has no spelling. */
    static List<String> spellingsOf(String property) {
        if (RESERVED.contains(property)) {
            return List.of("__" + property + "__", property);
        }
        if (!SPELLABLE.matcher(property).matches()) {
            return List.of();
        }
        return List.of(property.replace("__", "__underscores__")
                .replace(".", "__dot__")
                .replace("-", "__dash__")
                .replace("/", "__slash__"));
    }
}
