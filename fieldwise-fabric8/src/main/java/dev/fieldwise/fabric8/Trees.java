package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between models and trees. It goes through plain maps, since fabric8 7 has Jackson 2 and fabric8 8 has Jackson 3. */
record Trees(KubernetesSerialization serialization) {

    /** What a server reads when the client sends this. */
    ObjectNode of(HasMetadata model) {
        return (ObjectNode) tree(serialization.convertValue(model, Map.class));
    }

    /** What the client makes of this as an answer. */
    @SuppressWarnings("unchecked")
    <T extends HasMetadata> T as(T example, JsonNode tree) {
        return (T) serialization.convertValue(plain(tree), example.getClass());
    }

    private JsonNode tree(@Nullable Object value) {
        if (value instanceof String text) {
            return TextNode.valueOf(text);
        }
        if (value instanceof Map<?, ?> members) {
            // Most are empty or small, and Jackson's own would have room for twelve.
            Map<String, JsonNode> map = new LinkedHashMap<>(2 * members.size());
            for (Map.Entry<?, ?> member : members.entrySet()) {
                map.put(member.getKey().toString(), tree(member.getValue()));
            }
            return new ObjectNode(JsonNodeFactory.instance, map);
        }
        if (value instanceof List<?> items) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode(items.size());
            items.forEach(item -> list.add(tree(item)));
            return list;
        }
        if (value instanceof Number number) {
            return number(number);
        }
        if (value instanceof Boolean flag) {
            return BooleanNode.valueOf(flag);
        }
        // Bytes and raw values have no form until they are written.
        return value == null ? NullNode.getInstance() : written(value);
    }

    private JsonNode written(Object value) {
        return tree(serialization
                .unmarshal("[" + serialization.asJson(value) + "]", List.class)
                .get(0));
    }

    /** Kubernetes reads the digits that are sent: as an int64 if they are one, and otherwise as a float64. */
    private static JsonNode number(Number number) {
        if (number instanceof Integer || number instanceof Long) {
            return integer(number.longValue());
        }
        String digits = number.toString();
        if ((number instanceof Double || number instanceof Float) && !Double.isFinite(number.doubleValue())) {
            return TextNode.valueOf(digits);
        }
        BigDecimal exact = new BigDecimal(digits);
        if (exact.scale() == 0
                && digits.indexOf('E') < 0
                && exact.unscaledValue().bitLength() < Long.SIZE) {
            return integer(exact.longValue());
        }
        double nearest = Double.parseDouble(digits);
        if (Double.isInfinite(nearest)) {
            throw new IllegalArgumentException("a number is out of range");
        }
        return DoubleNode.valueOf(nearest);
    }

    private static JsonNode integer(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    private static @Nullable Object plain(JsonNode tree) {
        if (tree.isObject()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            tree.properties().forEach(member -> map.put(member.getKey(), plain(member.getValue())));
            return map;
        }
        if (tree.isArray()) {
            List<@Nullable Object> list = new ArrayList<>();
            tree.forEach(item -> list.add(plain(item)));
            return list;
        }
        if (tree.isNumber()) {
            return tree.numberValue();
        }
        return tree.isBoolean() ? (Object) tree.booleanValue() : tree.textValue();
    }
}
