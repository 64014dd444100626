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
    static final Map<String, String> PACKAGES = Map.ofEntries(
            Map.entry("merge-core", "merge"),
            Map.entry("manifest-yaml", "yaml"),
            Map.entry("openapi-schema", "schema"),
            Map.entry("resource-model", "model"),
            Map.entry("kubernetes-kinds", "kinds"),
            Map.entry("apply-handler", "handler"),
            Map.entry("apply-cel", "cel"),
            Map.entry("apply-admission", "admission"),
            Map.entry("manifest-tools", "manifests"),
            Map.entry("apply-server", "server"),
            Map.entry("apply-cli", "cli"),
            Map.entry("fieldwise-fabric8", "fabric8"),
            Map.entry("fieldwise-junit", "junit"),
            Map.entry("test-vectors", "vectors"));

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
