package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads YAML and JSON to the values that kubectl would. Empty documents are skipped, and a {@code List} gives its items.
 * Every method throws {@link ManifestException} for text that kubectl could not read, and for a file that is past a limit: 64 MiB, 2,000,000 values, 256 levels, or aliases that expand to 250,000 values.
 */
public final class ManifestReader {
    /** The most bytes that a file may have: 64 MiB. */
    public static final int LARGEST_FILE = 64 << 20;

    private final Consumer<String> warnings;

    /** A reader that tells the consumer, with the place, of each key that a map repeats. */
    public ManifestReader(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Reads a file, in UTF-8 or the encoding that its byte-order mark names. */
    public List<Document> read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(file.toString(), bytes);
        }
    }

    /** Reads UTF-8, or the encoding that a byte-order mark names. The source is the name to use in messages. */
    public List<Document> read(String source, InputStream bytes) throws IOException {
        return read(source, decode(source, bytes));
    }

    /** Reads text. The source names it in messages. */
    public List<Document> read(String source, String text) {
        return located(source, text).stream()
                .filter(value -> !value.value().isNull())
                .map(Document::new)
                .flatMap(Document::objects)
                .toList();
    }

    /** One value for each document, as it is written: an empty one is null, and a {@code List} stays whole. */
    public List<JsonNode> values(String source, String text) {
        return located(source, text).stream().map(Located::value).toList();
    }

    private List<Located> located(String source, String text) {
        Limits.checkSize(text.length(), source);
        if (!text.stripLeading().startsWith("{")) {
            return YamlDocuments.read(source, text, warnings);
        }
        // Like kubectl, take a leading brace for JSON first, and then for a YAML flow map.
        try {
            List<String> pending = new ArrayList<>();
            List<Located> values = JsonDocuments.read(source, text, pending::add);
            pending.forEach(warnings);
            return values;
        } catch (ManifestException notJson) {
            if (notJson.isPastLimit()) {
                throw notJson;
            }
            try {
                return YamlDocuments.read(source, text, warnings);
            } catch (ManifestException notYaml) {
                throw notYaml.isPastLimit()
                                || notYaml.position().line()
                                        >= notJson.position().line()
                        ? notYaml
                        : notJson;
            }
        }
    }

    private static String decode(String source, InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(LARGEST_FILE + 1);
        Limits.checkSize(bytes.length, source);
        StringWriter text = new StringWriter(bytes.length);
        try {
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (CharacterCodingException e) {
            throw new ManifestException(Position.of(source), "the text is not UTF-8; save it in that encoding");
        }
        return text.toString();
    }
}
