package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.Scalars;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.events.DocumentEndEvent;
import org.yaml.snakeyaml.events.DocumentStartEvent;
import org.yaml.snakeyaml.events.ImplicitTuple;
import org.yaml.snakeyaml.events.MappingEndEvent;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceEndEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.events.StreamStartEvent;

/** Writes one YAML document. Whether a string needs quotes is for the reader to say. */
final class YamlOutput {
    /** Strings to kubectl, but dates, base 60 numbers or operators to other YAML 1.1 readers. */
    private static final Pattern AMBIGUOUS = Pattern.compile(
            "=|<<|\\d{4}-\\d\\d?-\\d\\d?([Tt ].*)?|[-+]?\\d[\\d_]*:[\\d:]+(\\.[\\d_]*)?|[-+]?(0x[\\p{XDigit}_]+|[\\d.]+[eE][-+]?\\d+)");

    /** Line breaks of YAML 1.1 and a byte-order mark, which only an escape carries through. */
    private static final Pattern FRAGILE = Pattern.compile("[\\r\\x85\\u2028\\u2029\\uFEFF]|^\\n*\\t");

    private static final int LONGEST_FLOW = 100;

    private final Emitter emitter;
    private final boolean compact;

    private YamlOutput(Writer text, boolean compact) {
        this.compact = compact;
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        options.setWidth(Integer.MAX_VALUE);
        options.setMaxSimpleKeyLength(1000);
        emitter = new Emitter(text, options);
    }

    static String write(JsonNode document, boolean compact) {
        StringWriter text = new StringWriter();
        try {
            new YamlOutput(text, compact).document(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private void document(JsonNode document) throws IOException {
        emitter.emit(new StreamStartEvent(null, null));
        emitter.emit(new DocumentStartEvent(null, null, false, null, null));
        value(document);
        emitter.emit(new DocumentEndEvent(null, null, false));
    }

    private void value(JsonNode value) throws IOException {
        FlowStyle style = compact && value.toString().length() <= LONGEST_FLOW ? FlowStyle.FLOW : FlowStyle.BLOCK;
        if (value.isObject()) {
            emitter.emit(new MappingStartEvent(null, null, true, null, null, style));
            for (Map.Entry<String, JsonNode> member : compact ? value.properties() : JsonOutput.sortedMembers(value)) {
                string(member.getKey());
                value(member.getValue());
            }
            emitter.emit(new MappingEndEvent(null, null));
        } else if (value.isArray()) {
            emitter.emit(new SequenceStartEvent(null, null, true, null, null, style));
            for (JsonNode item : value) {
                value(item);
            }
            emitter.emit(new SequenceEndEvent(null, null));
        } else if (value.isTextual()) {
            string(value.textValue());
        } else {
            scalar(Scalars.print(value), ScalarStyle.PLAIN);
        }
    }

    private void string(String text) throws IOException {
        if (!Scalars.resolve(text).isTextual()
                || (!isWord(text)
                        && (AMBIGUOUS.matcher(text).matches()
                                || FRAGILE.matcher(text).find()))) {
            scalar(text, ScalarStyle.DOUBLE_QUOTED);
        } else {
            scalar(text, text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN);
        }
    }

    /** Most strings start with a letter and are plain ASCII, which spares them the patterns. */
    private static boolean isWord(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
                return false;
            }
        }
        return Character.isLetter(text.charAt(0));
    }

    /** The emitter falls back to quotes where the syntax rules the style out. */
    private void scalar(String text, ScalarStyle style) throws IOException {
        emitter.emit(new ScalarEvent(null, null, new ImplicitTuple(true, true), text, null, null, style));
    }
}
