package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Every Java block in the manual compiles against the API, and runs. */
class ManualCodeTest {
    private static final String IMPORTS =
            Stream.of("""
            dev.fieldwise.model.* dev.fieldwise.model.plain.* dev.fieldwise.server.access.* dev.fieldwise.kinds.* dev.fieldwise.handler.* dev.fieldwise.handler.patch.* dev.fieldwise.merge.* dev.fieldwise.schema.* dev.fieldwise.schema.model.*
            dev.fieldwise.server.* dev.fieldwise.server.testing.* dev.fieldwise.vectors.* dev.fieldwise.yaml.* dev.fieldwise.fabric8.*
            dev.fieldwise.manifests.* dev.fieldwise.manifests.validate.*
            dev.fieldwise.manifests.blame.* dev.fieldwise.manifests.merge.*
            dev.fieldwise.manifests.apply.* dev.fieldwise.manifests.diff.* dev.fieldwise.manifests.diff.report.*
            io.fabric8.kubernetes.api.model.apps.Deployment
            com.fasterxml.jackson.databind.* com.fasterxml.jackson.databind.node.* io.fabric8.kubernetes.client.*
            java.net.* java.nio.file.* java.util.* java.util.stream.* org.junit.jupiter.api.* org.junit.jupiter.api.extension.*
            """.split("\\s+")).map(name -> "import " + name + ";").collect(joining());

    @TempDir
    Path folder;

    /** A block is either members of a test class, or statements. */
    static List<Named<String>> classBodies() throws IOException {
        List<Named<String>> bodies = new ArrayList<>();
        for (Path page : Manual.pages()) {
            for (String block : Manual.QUOTING.contains(page) ? List.<String>of() : Manual.blocks(page, "java")) {
                String name = page + ": " + block.lines().findFirst().orElseThrow();
                bodies.add(named(
                        name, block.startsWith("@") ? block : "@Test void runs() throws Exception {\n" + block + "}"));
            }
        }
        return bodies;
    }

    @ParameterizedTest
    @MethodSource("classBodies")
    void compilesAndRuns(String body) throws IOException, ClassNotFoundException {
        compile(IMPORTS + "class Example extends " + Givens.class.getName() + " {\n" + body + "}");
        try (URLClassLoader classes = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            TestExecutionSummary summary = run(classes.loadClass("Example"));

            assertThat(summary.getFailures())
                    .extracting(TestExecutionSummary.Failure::getException)
                    .isEmpty();
            assertThat(summary.getTestsSucceededCount()).isPositive();
        }
    }

    private void compile(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Example.java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler().run(null, null, errors, "-proc:none", file.toString());
        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
    }

    private static TestExecutionSummary run(Class<?> example) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(example))
                                .build(),
                        listener);
        return listener.getSummary();
    }
}
