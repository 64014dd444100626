package dev.fieldwise.checks;

import static dev.fieldwise.checks.Archive.NAME;
import static dev.fieldwise.checks.Archive.VERSION;
import static dev.fieldwise.checks.Archive.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a release consists of. */
class PackagesIT {
    @TempDir
    static Path temporary;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        home = Archive.unpackedIn(Files.createDirectory(temporary.resolve("my tools")))
                .home();
    }

    @Test
    void theArchiveRunsTheReadmesExample() throws IOException, InterruptedException {
        String example = Manual.blocks(Manual.README, "sh").get(0);

        assertThat(run(home, example, 0))
                .contains("image: web:2", "replicas: 7")
                .doesNotContain("env:");
        String[] shown = Manual.blocks(Manual.README, "console").get(0).split("\n", 2);
        assertThat(run(home, shown[0].replace("$ ", "bin/"), 3)).contains(shown[1]);
    }

    @Test
    void theKubectlPluginRunsThroughALink() throws IOException, InterruptedException {
        Files.createSymbolicLink(temporary.resolve("kubectl-fieldwise"), home.resolve("bin/kubectl-fieldwise"));

        assertThat(run(temporary, "./kubectl-fieldwise --version", 0)).contains(VERSION);
    }

    /** Otherwise {@code kubectl plugin list} fails. */
    @Test
    void everyLauncherIsExecutable() {
        assertThat(home.resolve("bin").toFile().listFiles()).isNotEmpty().allMatch(File::canExecute);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_HOME=/nowhere", "JAVA_OPTS=-Xmx1k"})
    void aMergeDriverWhoseJavaDoesNotStartStillMergesTheLines(String setting, @TempDir Path folder)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("base"), "a: 1\nb: 1\nc: 1\n");
        Files.writeString(folder.resolve("ours"), "a: 2\nb: 1\nc: 1\n");
        Files.writeString(folder.resolve("theirs"), "a: 1\nb: 1\nc: 2\n");

        run(folder, setting + " '" + home + "/bin/fieldwise' merge --in-place --path base base ours theirs", 2);

        assertThat(folder.resolve("ours")).hasContent("a: 2\nb: 1\nc: 2\n");
    }

    @Test
    void theZipHasLaunchersForWindows() throws IOException {
        assertThat(entries(Path.of("apply-cli/target", NAME + ".zip")))
                .contains(NAME + "/bin/fieldwise.cmd", NAME + "/bin/kubectl-fieldwise.cmd", NAME + "/NOTICE");
    }

    static Set<String> modules() {
        return Modules.PACKAGES.keySet();
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleIsInTheBomAndHasItsLicenceSourcesAndJavadoc(String module) throws IOException {
        String jar = module + "/target/" + module + "-" + VERSION;

        assertThat(Path.of("fieldwise-bom/pom.xml")).content().contains("<artifactId>" + module + "</artifactId>");
        assertThat(entries(Path.of(jar + ".jar"))).contains("META-INF/LICENSE", "META-INF/NOTICE");
        assertThat(entries(Path.of(jar + "-sources.jar"))).anyMatch(name -> name.endsWith(".java"));
        assertThat(entries(Path.of(jar + "-javadoc.jar")))
                .contains("index.html")
                .noneMatch(name -> name.contains("/internal/"));
    }

    private static List<String> entries(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
