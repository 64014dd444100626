package dev.fieldwise.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** The suites that this module bundles. */
public final class Corpus {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Corpus() {}

    /** The names of all suites. */
    public static List<String> suites() {
        try (InputStream index = open("index.txt")) {
            return new String(index.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The scenarios of a suite. */
    public static List<Scenario> scenarios(String suite) {
        try (InputStream bytes = suite.endsWith(".gz") ? new GZIPInputStream(open(suite)) : open(suite)) {
            return Scenario.allOf(JSON.readTree(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream open(String name) throws IOException {
        InputStream bytes = Corpus.class.getResourceAsStream("corpus/" + name);
        if (bytes == null) {
            throw new NoSuchFileException(name);
        }
        return bytes;
    }
}
