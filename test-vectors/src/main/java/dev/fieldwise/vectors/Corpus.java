package dev.fieldwise.vectors;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** The scenarios that this module bundles. */
public final class Corpus {
    /** The trees take much memory, which the tests that run afterwards may need. */
    private static final AtomicReference<SoftReference<List<Scenario>>> LOADED =
            new AtomicReference<>(new SoftReference<>(null));

    private Corpus() {}

    /** All of them, in order of topic and name. They are shared, so change none of their JSON. */
    public static synchronized List<Scenario> scenarios() {
        List<Scenario> scenarios = LOADED.get().get();
        if (scenarios == null) {
            scenarios = load(requireNonNull(Corpus.class.getResource("suite.schema.json")));
            LOADED.set(new SoftReference<>(scenarios));
        }
        return scenarios;
    }

    private static List<Scenario> load(URL beside) {
        try {
            if (!(beside.openConnection() instanceof JarURLConnection entry)) {
                return scenariosBeside(Path.of(beside.toURI()));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                return scenariosBeside(jar.getPath(entry.getEntryName()));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the corpus cannot be read", e);
        }
    }

    private static List<Scenario> scenariosBeside(Path file) throws IOException {
        return Suite.read(file.resolveSibling("corpus")).stream()
                .flatMap(suite -> suite.scenarios().stream())
                .toList();
    }
}
