package dev.fieldwise.vectors;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns files into JSON, with no help from the engine that the suite is to judge. */
final class SuiteFiles {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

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
            return name.matches(".*\\.json(\\.gz)?") ? JSON.readTree(bytes) : JSON.valueToTree(yaml().load(bytes));
        } catch (JsonProcessingException e) {
            JsonLocation place = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
            throw new IllegalArgumentException(
                    file + ":" + place.getLineNr() + ":" + place.getColumnNr() + ": this is not valid JSON", e);
        } catch (MarkedYAMLException e) {
            Mark place = e.getProblemMark();
            throw new IllegalArgumentException(
                    file + ":" + (place.getLine() + 1) + ":" + (place.getColumn() + 1) + ": " + e.getProblem(), e);
        } catch (YAMLException | IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": this is not YAML in UTF-8 that JSON could hold", e);
        }
    }

    /** A time stays a string, as it does in JSON. */
    private static Yaml yaml() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setNestingDepthLimit(256);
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
}
