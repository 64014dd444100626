package dev.fieldwise.kinds.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns of a custom kind. */
public final class PrinterColumns {
    private PrinterColumns() {}

    /** From a version's {@code additionalPrinterColumns}. As on a cluster, they end before the first malformed path. */
    public static List<Column> of(JsonNode declared) {
        if (declared.isEmpty()) {
            return List.of(Column.NAME, Column.AGE.typed("date"));
        }
        return Stream.concat(
                        Stream.of(Column.NAME),
                        JsonNodes.values(declared)
                                .map(PrinterColumns::column)
                                .takeWhile(Optional::isPresent)
                                .flatMap(Optional::stream))
                .toList();
    }

    private static Optional<Column> column(JsonNode declared) {
        String type = declared.path("type").asText();
        String text = declared.path("jsonPath").asText();
        return JsonPath.parse(text)
                .map(path -> new Column(
                        declared.path("name").asText(),
                        type,
                        declared.path("format").asText(),
                        declared.path("description").asText("The value at " + text),
                        declared.path("priority").intValue(),
                        row -> cell(
                                type, new Row(path.firstIn(row.json()).orElse(MissingNode.getInstance()), row.now()))));
    }

    /** A value of another type than the column's shows as null, except as a string. */
    private static Object cell(String type, Row found) {
        JsonNode value = found.json();
        Object nothing = NullNode.getInstance();
        return switch (type) {
            case "string" -> value.isMissingNode() ? nothing : text(value);
            case "integer" -> value.isNumber() ? JsonValues.integer(value.longValue()) : nothing;
            case "number" -> value.isNumber() ? value : nothing;
            case "boolean" -> value.isBoolean() ? value : nothing;
            default -> value.isTextual() ? age(found) : nothing;
        };
    }

    private static String text(JsonNode value) {
        return value.isNull() ? "<no value>" : value.isTextual() ? value.asText() : CompactJson.KUBERNETES.print(value);
    }

    private static String age(Row time) {
        return Ages.timeOf(time.text())
                .map(then -> Ages.between(then, time.now()))
                .orElse(time.text().isEmpty() ? Column.UNKNOWN : "<invalid>");
    }
}
