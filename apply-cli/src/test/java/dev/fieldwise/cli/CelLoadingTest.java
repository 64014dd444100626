package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** CEL takes about a second to load, so only a kind with rules may ask for it. */
class CelLoadingTest {
    private static final String WIDGET = "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {}}";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void celIsLoadedOnlyForTheKindThatHasRules(boolean usesIt, @TempDir Path temp) throws Exception {
        Folder files = new Folder(temp);
        files.file(
                "crd.yaml",
                Files.readString(Path.of("../examples/widget-crd.yaml"))
                        .replace(
                                "          spec:\n",
                                "          spec:\n            x-kubernetes-validations: [{rule: has(self.tags)}]\n"));
        files.file("config.yaml", usesIt ? WIDGET : Files.readString(Path.of("../examples/web.yaml")));

        Run run = new Shell(temp)
                .run("JDK_JAVA_OPTIONS=-Xlog:class+load:file=loaded fieldwise apply -f config.yaml --schema crd.yaml");

        assertThat(run.err().contains("failed rule: has(self.tags)"))
                .as(run.err())
                .isEqualTo(usesIt);
        assertThat(Files.readAllLines(temp.resolve("loaded")).stream()
                        .anyMatch(line ->
                                line.matches(".* (dev\\.cel|dev\\.fieldwise\\.cel|com\\.google\\.protobuf)\\..*")))
                .isEqualTo(usesIt);
    }
}
