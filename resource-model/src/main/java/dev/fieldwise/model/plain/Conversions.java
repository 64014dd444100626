package dev.fieldwise.model.plain;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NumericNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Between trees and the other forms that callers have: text, maps and their own classes. */
final class Conversions {
    /** The most that a double can need. */
    private static final int DIGITS = 17;

    private Conversions() {}

    /** Apart, so that a caller with only trees builds no mapper. */
    static final class Jackson {
        static final ObjectMapper MAPPER = JsonMapper.builder()
                .annotationIntrospector(new AllMembers())
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .enable(
                        DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .addModule(times())
                .build();

        private Jackson() {}
    }

    /** A record's null is always left out, and what is read-only or write-only is still read and written. */
    private static final class AllMembers extends JacksonAnnotationIntrospector {
        @Override
        public JsonProperty.@Nullable Access findPropertyAccess(Annotated member) {
            return null;
        }

        @Override
        public JsonInclude.Value findPropertyInclusion(Annotated member) {
            return JsonInclude.Value.empty();
        }
    }

    /**
     * The caller's own tree, or a new one.
     *
     * @throws IllegalArgumentException if it is no JSON or is past the limits. The message quotes none of it
     */
    static JsonNode treeOf(Object value) {
        JsonNode tree = value instanceof JsonNode given ? given : parse(value);
        check(tree, 0);
        return tree;
    }

    private static JsonNode parse(Object value) {
        try {
            if (value instanceof byte[] bytes) {
                return Jackson.MAPPER.readTree(bytes);
            }
            // A tree of Jackson 3 prints itself as JSON.
            boolean isText = value instanceof CharSequence
                    || value.getClass().getName().startsWith("tools.jackson.databind.node.");
            return Jackson.MAPPER.readTree(isText ? value.toString() : print(value));
        } catch (StreamConstraintsException e) {
            throw new IllegalArgumentException("a name, a value or the nesting of the JSON is too large");
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException fault ? fault.getLocation() : null;
            String what = e instanceof MismatchedInputException
                    ? "a name is repeated, or text follows the value"
                    : "this is not valid JSON";
            throw new IllegalArgumentException(
                    what + (at == null ? "" : ", at line " + at.getLineNr() + ", column " + at.getColumnNr()));
        }
    }

    /** A class that Jackson cannot write is the program's fault, and not its client's. */
    private static String print(Object value) {
        try {
            return Jackson.MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(value.getClass().getName() + " cannot be written as JSON", e);
        }
    }

    private static void check(JsonNode value, int depth) {
        if (depth > Limits.OBJECT_DEPTH) {
            throw new IllegalArgumentException(Limits.tooDeep(Limits.OBJECT_DEPTH));
        }
        if (value instanceof ObjectNode map) {
            for (Map.Entry<String, JsonNode> member : map.properties()) {
                check(member.getValue(), depth + 1);
            }
        } else if (value instanceof ArrayNode list) {
            for (int index = 0; index < list.size(); index++) {
                check(list.get(index), depth + 1);
            }
        } else if (value instanceof NumericNode && !JsonValues.isLong(value) && !survivesAsDouble(value)) {
            throw new IllegalArgumentException(
                    "a number would lose digits: it must be an integer of 64 bits, or fit a double");
        }
    }

    private static boolean survivesAsDouble(JsonNode number) {
        if (!Double.isFinite(number.doubleValue())) {
            return false;
        }
        BigDecimal exact = number.decimalValue().stripTrailingZeros();
        return number.doubleValue() == 0 ? exact.signum() == 0 : exact.precision() <= DIGITS || number.isDouble();
    }

    /** What JSON Schema has a format for. Jackson 2 needs a module of its own for these. */
    private static SimpleModule times() {
        SimpleModule module = new SimpleModule();
        asText(
                module,
                Instant.class,
                Instant::toString,
                text -> OffsetDateTime.parse(text).toInstant());
        asText(module, OffsetDateTime.class, DateTimeFormatter.ISO_OFFSET_DATE_TIME::format, OffsetDateTime::parse);
        asText(module, LocalDate.class, LocalDate::toString, LocalDate::parse);
        return module;
    }

    private static <T> void asText(
            SimpleModule module, Class<T> type, Function<T, String> printer, Function<String, T> parser) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider unused) throws IOException {
                out.writeString(printer.apply(value));
            }
        });
        module.addDeserializer(type, new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext unused) throws IOException {
                return parser.apply(in.getText());
            }
        });
    }
}
