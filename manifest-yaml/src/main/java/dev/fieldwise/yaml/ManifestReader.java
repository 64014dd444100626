package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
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
 * Every method throws {@link ManifestException} for text that kubectl could not read.
 */
public final class ManifestReader {
    private final Consumer<String> warnings;

    /** A reader that tells the consumer, with the place, of each key that a map repeats. */
    public ManifestReader(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    public List<Document> read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(file.toString(), bytes);
        }
    }

    /** Reads UTF-8, or the encoding that a byte-order mark names. The source is the name to use in messages. */
    public List<Document> read(String source, InputStream bytes) throws IOException {
        StringWriter text = new StringWriter();
        try {
            new UnicodeReader(bytes).transferTo(text);
        } catch (CharacterCodingException e) {
            throw new ManifestException(Position.of(source), "the text is not UTF-8; save it in that encoding");
        }
        return read(source, text.toString());
    }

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
            try {
                return YamlDocuments.read(source, text, warnings);
            } catch (ManifestException notYaml) {
                throw notYaml.position().line() >= notJson.position().line() ? notYaml : notJson;
            }
        }
    }
}
