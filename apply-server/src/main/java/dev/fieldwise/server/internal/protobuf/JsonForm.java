package dev.fieldwise.server.internal.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.Collection;
import java.util.Locale;

/** How JSON shows a message. Most are a map of their fields, but a time, for one, is a string. */
enum JsonForm {
    FIELDS,
    TIME,
    MICRO_TIME,
    QUANTITY,
    INT_OR_STRING,
    /** Any JSON, whose text the one field holds. */
    RAW,
    /** A list where protobuf allows none, as in a map. */
    ITEMS,
    SCHEMA_OR_BOOL,
    SCHEMA_OR_SCHEMAS,
    SCHEMA_OR_STRINGS;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final long FIRST_SECOND =
            Instant.parse("0000-01-01T00:00:00Z").getEpochSecond();
    private static final long LAST_SECOND =
            Instant.parse("9999-12-31T23:59:59Z").getEpochSecond();
    private static final int FRACTION_START = "2025-01-31T12:00:00".length();

    static JsonForm of(String message) {
        return switch (message.substring(message.lastIndexOf('.') + 1)) {
            case "Time" -> TIME;
            case "MicroTime" -> MICRO_TIME;
            case "Quantity" -> QUANTITY;
            case "IntOrString" -> INT_OR_STRING;
            case "RawExtension", "FieldsV1", "JSON" -> RAW;
            case "ExtraValue", "Verbs" -> ITEMS;
            case "JSONSchemaPropsOrBool" -> SCHEMA_OR_BOOL;
            case "JSONSchemaPropsOrArray" -> SCHEMA_OR_SCHEMAS;
            case "JSONSchemaPropsOrStringArray" -> SCHEMA_OR_STRINGS;
            default -> FIELDS;
        };
    }

    /** The JSON for the fields that were sent, zeros included. */
    JsonNode toJson(ObjectNode fields) {
        JsonNode schema = fields.has("schema") ? fields.path("schema") : NODES.nullNode();
        return switch (this) {
            case FIELDS -> fields;
            case TIME, MICRO_TIME -> fields.isEmpty() ? NODES.nullNode() : NODES.textNode(time(fields));
            case QUANTITY -> NODES.textNode(fields.path("string").asText("0"));
            case INT_OR_STRING -> intOrString(fields);
            case RAW ->
                raw(JsonNodes.values(fields).findFirst().map(JsonNode::asText).orElse(""));
            case ITEMS -> fields.withArrayProperty("items");
            case SCHEMA_OR_BOOL ->
                schema.isNull() ? NODES.booleanNode(fields.path("allows").asBoolean()) : schema;
            case SCHEMA_OR_SCHEMAS -> fields.has("jSONSchemas") ? fields.path("jSONSchemas") : schema;
            case SCHEMA_OR_STRINGS -> fields.has("property") ? fields.path("property") : schema;
        };
    }

    /** The fields to send for some JSON other than null. */
    JsonNode toFields(JsonNode value, Collection<Message.Field> declared) {
        ObjectNode fields = NODES.objectNode();
        return switch (this) {
            case FIELDS -> value;
            case TIME, MICRO_TIME ->
                fields.put("seconds", Timestamps.parse(value.asText()).getEpochSecond())
                        .put(
                                "nanos",
                                this == TIME
                                        ? 0
                                        : OffsetDateTime.parse(value.asText()).getNano());
            case QUANTITY -> fields.put("string", value.asText());
            case INT_OR_STRING ->
                value.isTextual()
                        ? fields.put("type", 1).set("strVal", value)
                        : fields.put("type", 0).set("intVal", value);
            case RAW ->
                fields.put(
                        declared.iterator().next().name(),
                        Base64.getEncoder()
                                .encodeToString(
                                        CompactJson.KUBERNETES.print(value).getBytes(UTF_8)));
            case ITEMS -> fields.set("items", value);
            case SCHEMA_OR_BOOL ->
                value.isObject() ? fields.put("allows", true).set("schema", value) : fields.set("allows", value);
            case SCHEMA_OR_SCHEMAS -> fields.set(value.isArray() ? "jSONSchemas" : "schema", value);
            case SCHEMA_OR_STRINGS -> fields.set(value.isArray() ? "property" : "schema", value);
        };
    }

    private String time(JsonNode fields) {
        long seconds = fields.path("seconds").asLong();
        int nanos = this == TIME ? 0 : fields.path("nanos").asInt();
        if (seconds < FIRST_SECOND || seconds > LAST_SECOND || nanos < 0 || nanos > 999_999_999) {
            throw new IllegalArgumentException("a time is out of range");
        }
        String whole = Timestamps.print(Instant.ofEpochSecond(seconds));
        return this == TIME
                ? whole
                : String.format(Locale.ROOT, "%s.%06dZ", whole.substring(0, FRACTION_START), nanos / 1000);
    }

    private static JsonNode intOrString(JsonNode fields) {
        long type = fields.path("type").asLong();
        if (type != 0 && type != 1) {
            throw new IllegalArgumentException("an IntOrString is neither");
        }
        return type == 0
                ? NODES.numberNode(fields.path("intVal").asInt())
                : NODES.textNode(fields.path("strVal").asText());
    }

    private static JsonNode raw(String base64) {
        return base64.isEmpty()
                ? NODES.nullNode()
                : JsonText.parse(Base64.getDecoder().decode(base64));
    }
}
