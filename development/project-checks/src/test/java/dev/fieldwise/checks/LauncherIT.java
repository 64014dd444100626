package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the launchers keep the archive of classes, and when they make and load it. */
class LauncherIT {
    private static final String NAME = "fieldwise-" + System.getProperty("fieldwise.version");

    /** Prints its arguments, and at once writes the files that the warm-up asks for. */
    private static final String STAND_IN = """
            #!/bin/sh
            printf '%s\\n' "$@"
            for word; do
              case $word in -XX:DumpLoadedClassList=* | -XX:SharedArchiveFile=*/archive) echo classes >"${word#*=}" ;; esac
            done
            case $* in *-Dfieldwise.launcher=*) exit 100 ;; esac
            """;

    @TempDir
    Path temporary;

    private Path folder;
    private Path lib;
    private Path cache;

    @BeforeEach
    void install() throws IOException, InterruptedException {
        folder = Files.createDirectory(temporary.toRealPath().resolve("my tools"));
        lib = folder.resolve("app/lib");
        cache = folder.resolve(".cache/fieldwise");
        Files.writeString(folder.resolve("stand-in"), STAND_IN);
        run("""
                mkdir -p app/lib jdk/bin && chmod 755 . && cp -R "$CHECKOUT/apply-cli/src/main/archive/bin" app
                echo one >app/lib/apply-cli-1.jar && chmod +x stand-in && mv stand-in jdk/bin/java
                """);
    }

    @Test
    void theFirstCommandLeavesAnArchiveForTheNext() throws IOException, InterruptedException {
        String apply = "JAVA_HOME=$REAL_JAVA_HOME ./link apply -f app/examples/service.yaml";
        run("rm -r app && tar -xzf \"$CHECKOUT/apply-cli/target/%1$s.tar.gz\" && mv %1$s app".formatted(NAME));
        run("ln -s app/bin/fieldwise link");

        String first = run(apply + " 3>&1 | grep -v time:");

        assertThat(classFiles(lib))
                .as("no pipe waits for the archive")
                .singleElement()
                .asString()
                .endsWith(".tried");
        Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
        while (classFiles(lib).stream().anyMatch(name -> name.endsWith(".tried"))
                && Instant.now().isBefore(deadline)) {
            Thread.sleep(100);
        }
        assertThat(run("JAVA_OPTS=-Xlog:class+load:file=loaded " + apply + " | grep -v time:"))
                .startsWith("apiVersion: v1")
                .isEqualTo(first);
        assertThat(folder.resolve("loaded")).content().contains("ApplyCommand source: shared objects file");
        assertThat(classFiles(lib)).singleElement().asString().endsWith(".jsa");
    }

    @Test
    void aJarOfTheSameSizeAndTimeGetsANewArchiveInPlaceOfTheOld() throws IOException, InterruptedException {
        run("app/bin/fieldwise-warm-up");
        assertThat(options()).contains("SharedArchiveFile=" + lib);

        run("echo two >jar && touch -r app/lib/*.jar jar && mv jar app/lib/apply-cli-1.jar");
        assertThat(options()).doesNotContain("SharedArchiveFile");

        run("app/bin/fieldwise-warm-up");
        assertThat(options()).contains("SharedArchiveFile=" + lib);
        assertThat(classFiles(lib)).hasSize(1);
    }

    @Test
    void eachJavaHasItsOwnArchiveAndFourAreKept() throws IOException, InterruptedException {
        run("for n in 1 2 3 4 5 6; do cp -R jdk jdk$n && JAVA_HOME=jdk$n app/bin/fieldwise-warm-up; done");

        assertThat(classFiles(lib)).hasSize(4);
        assertThat(options()).doesNotContain("SharedArchiveFile");
    }

    @Test
    void warmUpsAtOnceLeaveOneArchive() throws IOException, InterruptedException {
        assertThat(run("for n in 1 2 3 4; do app/bin/fieldwise-warm-up & done; wait"))
                .isEmpty();

        assertThat(classFiles(lib)).singleElement().asString().endsWith(".jsa");
    }

    @ParameterizedTest
    @CsvSource({"g+w, .cache/fieldwise/*", "o+w, .cache/fieldwise", "1777, .cache/fieldwise", "o+w, .cache"})
    void theCacheServesOnlyWhileNobodyElseCanWriteIt(String mode, String path)
            throws IOException, InterruptedException {
        run("chmod o+w app/lib && app/bin/fieldwise-warm-up");
        assertThat(options()).contains("SharedArchiveFile=" + cache);

        run("chmod " + mode + " " + path);
        assertThat(options()).doesNotContain("SharedArchiveFile");
    }

    @Test
    void withNoFolderNoArchiveIsOrdered() throws IOException, InterruptedException {
        run("app/bin/fieldwise-warm-up && chmod g+w app/lib");

        assertThat(run("HOME=$HOME/missing app/bin/fieldwise"))
                .contains("-Dfieldwise.archive=\n")
                .doesNotContain("SharedArchiveFile");
    }

    @ParameterizedTest
    @CsvSource({"-f small, G1", "-f -, Parallel", "--filename=app, Parallel", "-f small --live -large, Parallel"})
    void theCollectorSuitsTheInput(String flags, String collector) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("small"), "#");
        Files.writeString(folder.resolve("-large"), "#".repeat(200_000));

        assertThat(run("app/bin/fieldwise apply " + flags))
                .contains("+Use" + collector + "GC")
                .endsWith("apply\n" + flags.replace(' ', '\n') + "\n");
    }

    /** The JVM refuses to start with two. */
    @Test
    void theUsersCollectorIsTheOnlyOne() throws IOException, InterruptedException {
        assertThat(run("JAVA_OPTS=-XX:+UseSerialGC app/bin/fieldwise").lines().filter(word -> word.endsWith("GC")))
                .containsExactly("-XX:+UseSerialGC");
    }

    private String options() throws IOException, InterruptedException {
        return run("app/bin/fieldwise");
    }

    private static List<String> classFiles(Path parent) throws IOException {
        try (Stream<Path> files = Files.list(parent)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.contains(".jsa"))
                    .toList();
        }
    }

    private String run(String script) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", "umask 022\n" + script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().keySet().removeAll(List.of("XDG_CACHE_HOME", "JAVA_OPTS"));
        shell.environment().put("HOME", folder.toString());
        shell.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        shell.environment().put("REAL_JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("CHECKOUT", Path.of("").toAbsolutePath().toString());
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
