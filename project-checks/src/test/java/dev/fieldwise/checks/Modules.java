package dev.fieldwise.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The published modules. */
final class Modules {
    /** Each with its package below {@code dev.fieldwise}. */
    static final Map<String, String> PACKAGES = Map.of(
            "merge-core",
            "merge",
            "manifest-yaml",
            "yaml",
            "openapi-schema",
            "schema",
            "apply-handler",
            "handler",
            "apply-cel",
            "cel",
            "apply-server",
            "server",
            "apply-cli",
            "cli",
            "fieldwise-fabric8",
            "fabric8",
            "fieldwise-junit",
            "junit",
            "test-vectors",
            "vectors");

    /** Where the jar of apply-cel has its copies of other libraries. */
    static final String SHADED = "dev/fieldwise/cel/internal/shaded/";

    private Modules() {}

    /** The source files of the packages that users may rely on. */
    static List<Path> apiSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : PACKAGES.keySet()) {
            try (Stream<Path> files = Files.walk(Path.of(module, "src/main/java/dev"))) {
                files.filter(file ->
                                Files.isRegularFile(file) && !file.toString().matches(".*\\b(internal|cli)\\b.*"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
