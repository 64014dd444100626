package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs real processes, with a {@code fieldwise} on the PATH that starts these classes. */
record Shell(Path folder) {
    Run run(String script) throws IOException, InterruptedException {
        Path bin = Files.createDirectories(folder.resolve(".bin"));
        Path launcher = Files.writeString(bin.resolve("fieldwise"), """
                #!/bin/sh
                exec "$TEST_JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$TEST_CLASSES" dev.fieldwise.cli.Main "$@"
                """);
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Path errors = bin.resolve("errors");
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        shell.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        shell.environment()
                .putAll(Map.of(
                        "PATH",
                        Stream.of(bin.toString(), System.getenv(NeedsTools.FOLDER), System.getenv("PATH"))
                                .filter(Objects::nonNull)
                                .collect(joining(File.pathSeparator)),
                        "TEST_JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "TEST_CLASSES",
                        System.getProperty("java.class.path"),
                        "LC_ALL",
                        "C",
                        "GIT_CONFIG_GLOBAL",
                        "/dev/null",
                        "GIT_CONFIG_NOSYSTEM",
                        "1"));
        Process process = shell.start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, Files.readString(errors));
    }
}
