package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** Reads the files that an annotation names. */
final class TestFiles {
    private TestFiles() {}

    /** The sort is for messages. */
    static List<JsonNode> read(String name, String sort, Class<?> testClass) {
        try (InputStream bytes = open(name, sort, testClass)) {
            return new ManifestReader(warning -> {})
                    .read(name, bytes).stream().map(Document::value).toList();
        } catch (IOException e) {
            throw new ExtensionConfigurationException("cannot read the " + sort + " file " + name, e);
        }
    }

    private static InputStream open(String name, String sort, Class<?> testClass) throws IOException {
        File file = new File(name);
        if (file.isDirectory()) {
            throw new ExtensionConfigurationException(name + " is a folder: name each " + sort + " file in it");
        }
        if (file.exists()) {
            return Files.newInputStream(file.toPath());
        }
        URL resource = Optional.ofNullable(testClass.getResource(name))
                .or(() -> Optional.ofNullable(testClass.getResource("/" + name)))
                .orElseThrow(() -> new ExtensionConfigurationException("the " + sort + " file " + name
                        + " is neither at " + file.getAbsolutePath() + " nor on the class path"));
        return resource.openStream();
    }
}
