package dev.fieldwise.kinds.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.function.Function;

/**
 * One column of a {@code Table}.
 *
 * @param type the OpenAPI type that the server declares, which its cells need not have
 * @param priority above 0 it is shown only with {@code -o wide}
 * @param cell gives a text, a number, a boolean or a JSON value
 */
public record Column(
        String name, String type, String format, String description, int priority, Function<Row, Object> cell) {
    /** What stands for a value that is missing, in most columns. */
    public static final String NONE = "<none>";

    public static final String UNSET = "<unset>";
    public static final String UNKNOWN = "<unknown>";

    public static final Column NAME = text("Name", "metadata.name").formatted("name");
    public static final Column AGE = of("Age", row -> row.since("metadata.creationTimestamp"));

    /** For a kind that has no columns of its own. */
    public static List<Column> usual() {
        return List.of(NAME, text("Created At", "metadata.creationTimestamp").typed("date"));
    }

    public static Column of(String name, Function<Row, Object> cell) {
        return new Column(name, "string", "", "", 0, cell);
    }

    public static Column text(String name, String path) {
        return text(name, path, "");
    }

    public static Column text(String name, String path, String ifEmpty) {
        return of(name, row -> row.text(path, ifEmpty));
    }

    public static Column number(String name, String path) {
        return of(name, row -> row.number(path)).typed("integer");
    }

    public static Column flag(String name, String path) {
        return of(name, row -> row.flag(path)).typed("boolean");
    }

    /** How many items a list has, or entries a map. */
    public static Column size(String name, String path) {
        return of(name, row -> row.size(path)).typed("integer");
    }

    public static Column ratio(String name, String part, String whole) {
        return of(name, row -> row.number(part) + "/" + row.number(whole));
    }

    public Column typed(String other) {
        return new Column(name, other, format, description, priority, cell);
    }

    public Column formatted(String other) {
        return new Column(name, type, other, description, priority, cell);
    }

    public Column wide() {
        return new Column(name, type, format, description, 1, cell);
    }

    public Column showing(Function<Row, Object> other) {
        return new Column(name, type, format, description, priority, other);
    }

    public JsonNode cellOf(Row row) {
        Object value = cell.apply(row);
        if (value instanceof Number number) {
            return JsonValues.integer(number.longValue());
        }
        if (value instanceof Boolean flag) {
            return BooleanNode.valueOf(flag);
        }
        return value instanceof JsonNode json ? json : TextNode.valueOf(value.toString());
    }
}
