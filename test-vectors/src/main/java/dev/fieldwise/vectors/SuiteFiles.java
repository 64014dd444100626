package dev.fieldwise.vectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.DuplicateKeyException;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns files into JSON, with no help from the engine that the suite is to judge. */
final class SuiteFiles {
    private static final int LARGEST = 16 << 20;
    private static final int DEPTH = 256;
    private static final int VALUES = 2_000_000;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private SuiteFiles() {}

    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file ->
                            Files.isRegularFile(file) && nameOf(file).matches("(?i)[^.].*\\.(ya?ml|json)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static JsonNode parse(Path file) throws IOException {
        String name = nameOf(file).toLowerCase(Locale.ROOT);
        try (InputStream stored = Files.newInputStream(file);
                InputStream bytes = name.endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
            byte[] text = bytes.readNBytes(LARGEST + 1);
            if (text.length > LARGEST) {
                throw new PastLimit("the file is larger than " + (LARGEST >> 20) + " MiB");
            }
            if (name.matches(".*\\.json(\\.gz)?")) {
                checkSize(text);
                return JSON.readTree(text);
            }
            Object values = yaml().load(new ByteArrayInputStream(text));
            count(values, 0);
            return JSON.valueToTree(values);
        } catch (PastLimit | StreamConstraintsException e) {
            throw new IllegalArgumentException(
                    file + ": " + String.valueOf(e.getMessage()).replaceFirst(", from `.*`", ""), e);
        } catch (JsonProcessingException e) {
            JsonLocation place = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
            throw new IllegalArgumentException(
                    file + ":" + place.getLineNr() + ":" + place.getColumnNr() + ": this is not valid JSON", e);
        } catch (MarkedYAMLException e) {
            Mark place = e.getProblemMark();
            // The parser's other complaints may quote a value, which may be a Secret's.
            String problem = e instanceof DuplicateKeyException ? e.getProblem() : "this is not valid YAML";
            throw new IllegalArgumentException(
                    file + ":" + (place.getLine() + 1) + ":" + (place.getColumn() + 1) + ": " + problem, e);
        } catch (YAMLException | IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": this is not YAML in UTF-8 that JSON could hold", e);
        }
    }

    /** Counts before a tree is built, which could fill the heap. */
    private static void checkSize(byte[] json) throws IOException {
        if (json.length <= VALUES) {
            return;
        }
        try (JsonParser parser = JSON.createParser(json)) {
            int values = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if ((token.isScalarValue() || token.isStructStart()) && ++values > VALUES) {
                    throw tooManyValues();
                }
            }
        }
    }

    private static PastLimit tooManyValues() {
        return new PastLimit("the file holds more than " + VALUES + " values");
    }

    /** The values that a tree of it would have. Aliases can make those endless. */
    private static int count(@Nullable Object value, int depth) {
        if (depth > DEPTH) {
            throw new PastLimit("values are nested more than " + DEPTH + " deep, or an alias lies in its own anchor");
        }
        int values = 1;
        for (Object child : value instanceof Map<?, ?> map
                ? map.values()
                : value instanceof Collection<?> items ? items : List.of()) {
            values += count(child, depth + 1);
            if (values > VALUES) {
                throw tooManyValues();
            }
        }
        return values;
    }

    /** A time stays a string, as it does in JSON. */
    private static Yaml yaml() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setNestingDepthLimit(2 * DEPTH);
        Resolver withoutTimes = new Resolver() {
            @Override
            public void addImplicitResolver(Tag tag, Pattern form, String first, int limit) {
                if (!tag.equals(Tag.TIMESTAMP)) {
                    super.addImplicitResolver(tag, form, first, limit);
                }
            }
        };
        DumperOptions unused = new DumperOptions();
        return new Yaml(new SafeConstructor(options), new Representer(unused), unused, options, withoutTimes);
    }

    private static final class PastLimit extends RuntimeException {
        PastLimit(String message) {
            super(message);
        }
    }
}
