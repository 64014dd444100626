package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The command's archive, unpacked as a user would. */
record Archive(Path home) {
    static final String VERSION = System.getProperty("fieldwise.version");
    static final String NAME = "fieldwise-" + VERSION;

    static Archive unpackedIn(Path folder) throws IOException, InterruptedException {
        Files.copy(Path.of("apply-cli/target", NAME + ".tar.gz"), folder.resolve("archive"));
        run(folder, "tar -xzf archive", 0);
        return new Archive(folder.resolve(NAME));
    }

    List<Path> jars() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("lib"))) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** The file's name without {@code .jar}. */
    static String nameOf(Path jar) {
        return jar.getFileName().toString().replaceFirst("\\.jar$", "");
    }

    static boolean isOurs(Path jar) {
        return Modules.PACKAGES.keySet().stream().anyMatch(module -> nameOf(jar).equals(module + "-" + VERSION));
    }

    /** The output of a shell script, which must end with this code. */
    static String run(Path folder, String script, int exitCode) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // No warm-up may outlive a test.
        shell.environment().put("JAVA_OPTS", "-Dfieldwise.archive=");
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        return output;
    }
}
