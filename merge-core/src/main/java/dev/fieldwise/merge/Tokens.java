package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A token is a path element in its canonical FieldsV1 spelling, such as {@code f:spec} or {@code k:{"name":"app"}}.
 * The engine walks by tokens: they hash like any string, and stored entries already consist of them. A {@link
 * PathElement} is made only when someone asks to see a path.
 */
final class Tokens {
    /** A double holds every integer of up to this many digits. */
    private static final int EXACT_DIGITS = 15;

    /** It ends a token whose long numbers are not to be rounded, and is white space to a parser. */
    private static final String EXACT = " ";

    private Tokens() {}

    static String ofMember(String name) {
        return "f:".concat(name);
    }

    static String ofSetItem(JsonNode value) {
        return "v:".concat(CompactJson.FIELDS_V1.print(value));
    }

    static String of(PathElement element) {
        if (element instanceof PathElement.Member member) {
            return ofMember(member.name());
        }
        if (element instanceof PathElement.KeyedItem item) {
            return "k:" + CompactJson.FIELDS_V1.print(item.key());
        }
        return element instanceof PathElement.SetItem item
                ? ofSetItem(item.value())
                : "i:" + ((PathElement.Index) element).index();
    }

    static PathElement element(String token) {
        String body = token.substring(2);
        return switch (token.charAt(0)) {
            case 'f' -> new PathElement.Member(body);
            case 'k' -> new PathElement.KeyedItem((ObjectNode) JsonText.parse(body));
            case 'v' -> new PathElement.SetItem(JsonText.parse(body));
            default -> new PathElement.Index(Integer.parseInt(body));
        };
    }

    /**
     * The token for a name in stored FieldsV1, or null if it is of a kind that we do not know.
     *
     * @throws IllegalArgumentException if the name is malformed
     */
    static @Nullable String read(String name) {
        return read(name, Tokens::withDoubles);
    }

    /** The same with no rounding. */
    static @Nullable String readExactly(String name) {
        String token = read(name, UnaryOperator.identity());
        return token == null ? null : exact(token);
    }

    private static @Nullable String read(String name, UnaryOperator<JsonNode> numbers) {
        if (name.length() < 2 || name.charAt(1) != ':') {
            throw new IllegalArgumentException("it does not start with a letter and a colon");
        }
        return switch (name.charAt(0)) {
            case 'f' -> name;
            case 'k' -> isSimpleKey(name) ? name : respelled(name, numbers);
            case 'v' -> endOfSimpleValue(name, 2) == name.length() ? name : respelled(name, numbers);
            case 'i' -> "i:" + index(name.substring(2));
            default -> null;
        };
    }

    /** What a token becomes once stored and read again, which rounds integers too long for a double. */
    static String afterStorage(String token) {
        return hasLongNumber(token) && !token.endsWith(EXACT) ? requireNonNull(read(token)) : token;
    }

    /** The token of an item that is never taken for its neighbour, however long its numbers are. */
    static String exact(String token) {
        return hasLongNumber(token) && !token.endsWith(EXACT) ? token + EXACT : token;
    }

    static String unmarked(String token) {
        return token.charAt(0) != 'f' && token.endsWith(EXACT) ? token.substring(0, token.length() - 1) : token;
    }

    /** It looks back from where such a number would end, and so passes over most characters. */
    private static boolean hasLongNumber(String token) {
        int start = token.charAt(0) == 'f' ? token.length() : 2;
        while (start + EXACT_DIGITS < token.length()) {
            int index = start + EXACT_DIGITS;
            while (index >= start && isDigit(token, index)) {
                index--;
            }
            if (index < start) {
                return true;
            }
            start = index + 1;
        }
        return false;
    }

    private static int index(String digits) {
        if (!digits.matches("[-+]?[0-9]{1,9}")) {
            throw new IllegalArgumentException("an index must be a number of at most 9 digits");
        }
        return Integer.parseInt(digits);
    }

    private static String respelled(String name, UnaryOperator<JsonNode> numbers) {
        JsonNode value = JsonText.parse(name.substring(2));
        if (name.charAt(0) == 'k' && !value.isObject()) {
            throw new IllegalArgumentException("a list key must be a map");
        }
        return name.substring(0, 2) + CompactJson.FIELDS_V1.print(numbers.apply(value));
    }

    private static JsonNode withDoubles(JsonNode value) {
        if (value instanceof ObjectNode map) {
            map.properties().forEach(member -> member.setValue(withDoubles(member.getValue())));
        }
        return value.isNumber() ? DoubleNode.valueOf(value.doubleValue()) : value;
    }

    /** Whether a key is plainly canonical already, as nearly all are: simple values under names in order. */
    private static boolean isSimpleKey(String name) {
        String previousField = "";
        int position = 2;
        for (String opening = "{\""; name.startsWith(opening, position); opening = ",\"") {
            int fieldEnd = endOfSimpleValue(name, position + 1);
            if (!name.startsWith(":", fieldEnd)) {
                return false;
            }
            String field = name.substring(position + 2, fieldEnd - 1);
            if (JsonValues.TEXT_ORDER.compare(previousField, field) >= 0) {
                return false;
            }
            previousField = field;
            position = endOfSimpleValue(name, fieldEnd + 1);
        }
        return position > 2 && position == name.length() - 1 && name.endsWith("}");
    }

    /** The end of a string without escapes, or of a short positive integer; -1 for anything else. */
    private static int endOfSimpleValue(String name, int start) {
        int end = start;
        if (name.startsWith("\"", start)) {
            do {
                end++;
            } while (end < name.length() && !CompactJson.FIELDS_V1.escapes(name.charAt(end)));
            return name.startsWith("\"", end) ? end + 1 : -1;
        }
        while (end < name.length() && isDigit(name, end)) {
            end++;
        }
        return end > start && end - start <= EXACT_DIGITS && name.charAt(start) != '0' ? end : -1;
    }

    private static boolean isDigit(String text, int index) {
        return text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }
}
