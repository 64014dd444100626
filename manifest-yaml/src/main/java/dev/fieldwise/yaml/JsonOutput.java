package dev.fieldwise.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.Scalars;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes JSON laid out as kubectl lays it out. */
final class JsonOutput {
    private static final JsonFactory GENERATORS = new JsonFactory();
    private static final DefaultIndenter INDENT = new DefaultIndenter("    ", "\n");
    private static final Separators SEPARATORS = Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");

    /** JSON that does not start with a brace is read as YAML, where these break a line or are not allowed. */
    private static final Pattern MISREAD_AS_YAML = Pattern.compile("[\\x7f-\\x9f\\x{2028}\\x{2029}\\x{fffe}\\x{ffff}]");

    private JsonOutput() {}

    static String write(JsonNode value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = GENERATORS.createGenerator(text)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(SEPARATORS)
                    .withObjectIndenter(INDENT)
                    .withArrayIndenter(INDENT));
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return MISREAD_AS_YAML
                        .matcher(text.toString())
                        .replaceAll(found ->
                                String.format("\\\\u%04x", (int) found.group().charAt(0)))
                + "\n";
    }

    private static void write(JsonNode value, JsonGenerator out) throws IOException {
        if (value.isObject()) {
            out.writeStartObject();
            for (Map.Entry<String, JsonNode> member : sortedMembers(value)) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value.isArray()) {
            out.writeStartArray();
            for (JsonNode item : value) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value.isTextual()) {
            out.writeString(value.textValue());
        } else {
            out.writeRawValue(Scalars.print(value));
        }
    }

    /** The order in which both formats write a map. */
    static List<Map.Entry<String, JsonNode>> sortedMembers(JsonNode map) {
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(map.properties());
        members.sort(Map.Entry.comparingByKey());
        return members;
    }
}
