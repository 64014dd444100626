package dev.fieldwise.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads YAML and JSON to the values that kubectl would. Empty documents are skipped, and a {@code List} gives its items.
 * An OpenAPI document is no manifest, and {@code read} takes it for YAML 1.2, as its specification says.
 * Every method throws {@link ManifestException} for text that kubectl could not read, and for a file that is past a limit: 64 MiB, 2,000,000 values, 256 levels, or aliases that expand to 250,000 values.
 */
public final class ManifestReader {
    /** The most bytes that a file may have: 64 MiB. */
    public static final int LARGEST_FILE = 64 << 20;

    private static final Pattern SEPARATOR = Pattern.compile("\\s*\n---");
    private static final List<String> OPEN_API_KEYS = List.of("openapi", "swagger");
    private static final Pattern BEFORE_A_VERSION = Pattern.compile("[\"']?\\s*+:\\s*+[\"']?[23]");

    private final Consumer<ReaderWarning> warnings;
    private final RecentScalars scalars;

    /** A reader that tells the consumer, with the place, of each key that a map repeats, and of YAML that kubectl would refuse or read otherwise. */
    public ManifestReader(Consumer<String> warnings) {
        this(warning -> warnings.accept(warning.toString()), new RecentScalars());
    }

    /** The same, with the warnings as data. */
    public static ManifestReader reporting(Consumer<ReaderWarning> warnings) {
        return new ManifestReader(warnings, new RecentScalars());
    }

    private ManifestReader(Consumer<ReaderWarning> warnings, RecentScalars scalars) {
        this.warnings = warnings;
        this.scalars = scalars;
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
        return documents(source, text).stream()
                .filter(value -> !value.value().isNull())
                .flatMap(value -> new Document(source, value).objects(warnings))
                .toList();
    }

    /** Reads files that are no manifests: as YAML 1.2, and with a {@code List} left whole. */
    public List<Document> readPlain(String source, InputStream bytes) throws IOException {
        return readPlain(source, decode(source, bytes));
    }

    /** The same from text. */
    public List<Document> readPlain(String source, String text) {
        return asYaml12(source, text, warnings).stream()
                .filter(value -> !value.value().isNull())
                .map(value -> new Document(source, value))
                .toList();
    }

    /** One value for each document, as it is written: an empty one is null, and a {@code List} stays whole. */
    public List<JsonNode> values(String source, String text) {
        return located(source, text, disagreement -> {}).stream()
                .map(Located::value)
                .toList();
    }

    private List<Located> documents(String source, String text) {
        List<ReaderWarning> pending = new ArrayList<>();
        List<Located> asYaml12 = mayHoldOpenApi(text) ? asYaml12(source, text, pending::add) : List.of();
        if (asYaml12.stream().anyMatch(ManifestReader::isOpenApi)
                && asYaml12.stream()
                        .allMatch(each -> isOpenApi(each) || each.value().isNull())) {
            pending.forEach(warnings);
            return asYaml12;
        }
        if (text.startsWith("---#")) {
            throw new ManifestException(
                    new Position(source, 1, 4), "in the first line, a comment needs a space before it");
        }
        List<Located> documents = new ArrayList<>(located(source, text, warnings));
        for (int index = 0; index < asYaml12.size(); index++) {
            if (isOpenApi(asYaml12.get(index))) {
                documents.set(index, asYaml12.get(index));
            }
        }
        return documents;
    }

    private static List<Located> asYaml12(String source, String text, Consumer<ReaderWarning> warnings) {
        return new ManifestReader(warnings, RecentScalars.ofOpenApi()).located(source, text, disagreement -> {});
    }

    /** It spares almost every file a second reading. */
    private static boolean mayHoldOpenApi(String text) {
        for (String key : OPEN_API_KEYS) {
            for (int at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
                if (BEFORE_A_VERSION
                        .matcher(text)
                        .region(at + key.length(), text.length())
                        .lookingAt()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isOpenApi(Located document) {
        JsonNode value = document.value();
        return !value.has("kind")
                && OPEN_API_KEYS.stream()
                        .anyMatch(key -> value.path(key).asText().matches("[23](\\..*)?"));
    }

    private List<Located> located(String source, String text, Consumer<ReaderWarning> disagreements) {
        ReaderLimits.checkSize(text.length(), source);
        if (!text.stripLeading().startsWith("{")) {
            return YamlDocuments.read(source, text, scalars, warnings, disagreements);
        }
        // Like kubectl, take a leading brace for JSON first, and then for a YAML flow map.
        try {
            List<ReaderWarning> pending = new ArrayList<>();
            List<Located> values = JsonDocuments.read(source, text, scalars, pending::add);
            pending.forEach(warnings);
            return values;
        } catch (ManifestException notJson) {
            if (notJson.isPastLimit()) {
                throw notJson;
            }
            try {
                return yamlAfterJson(source, text, disagreements);
            } catch (ManifestException notYaml) {
                throw notYaml.isPastLimit()
                                || notYaml.position().line()
                                        >= notJson.position().line()
                        ? notYaml
                        : notJson;
            }
        }
    }

    /** A first document that is JSON is read as that, even if YAML follows. */
    private List<Located> yamlAfterJson(String source, String text, Consumer<ReaderWarning> disagreements) {
        int end = JsonDocuments.endOfFirst(text).orElse(0);
        if (end == 0 || !SEPARATOR.matcher(text).region(end, text.length()).lookingAt()) {
            return YamlDocuments.read(source, text, scalars, warnings, disagreements);
        }
        String json = text.substring(0, end);
        String rest = json.replaceAll("[^\r\n]+", "") + text.substring(end);
        List<Located> documents = new ArrayList<>(JsonDocuments.read(source, json, scalars, warnings));
        documents.addAll(YamlDocuments.read(source, rest, scalars, warnings, disagreements));
        return documents;
    }

    private static String decode(String source, InputStream stream) throws IOException {
        byte[] bytes = stream.readNBytes(LARGEST_FILE + 1);
        ReaderLimits.checkSize(bytes.length, source);
        String utf8 = new String(bytes, UTF_8);
        // The byte-order mark of UTF-16 is malformed as UTF-8, and so shows as the replacement character too.
        if (utf8.indexOf('\uFFFD') < 0 && !utf8.startsWith("\uFEFF")) {
            return utf8;
        }
        StringWriter text = new StringWriter(bytes.length);
        try {
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (CharacterCodingException e) {
            throw new ManifestException(
                    firstMalformed(source, bytes), "the text is not UTF-8; save it in that encoding");
        }
        return text.toString();
    }

    private static Position firstMalformed(String source, byte[] bytes) {
        CharBuffer valid = CharBuffer.allocate(bytes.length);
        UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), valid, true);
        return SyntaxErrors.position(source, valid.flip().toString(), valid.length());
    }
}
