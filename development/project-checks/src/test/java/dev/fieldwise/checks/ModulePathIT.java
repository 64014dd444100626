package dev.fieldwise.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The libraries serve a program that is a module. */
class ModulePathIT {
    private static final Path PROGRAM =
            Path.of("development/project-checks/src/test/modular").toAbsolutePath();
    /** What the descriptors require. As in a Maven build, all other jars are on the class path. */
    private static final String REQUIRED = "(merge-core|manifest-yaml|openapi-schema|resource-model|kubernetes-kinds"
            + "|apply-(handler|cel|admission|server)"
            + "|jackson-(annotations|core|databind)|snakeyaml|re2j|json-patch|jetty-[a-z-]+|slf4j-\\w+)-\\d.*";

    @Test
    void aModularProgramCompilesAndRuns(@TempDir Path folder) throws Exception {
        Map<Boolean, String> isModule = Archive.unpackedIn(folder).jars().stream()
                .collect(partitioningBy(
                        jar -> Archive.nameOf(jar).matches(REQUIRED),
                        mapping(Path::toString, joining(File.pathSeparator))));
        compile(isModule.get(true), folder.resolve("classes"));

        String output = Archive.run(
                folder,
                "\"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -p 'classes:%s' -cp '%s' -m %s '%s'"
                        .formatted(
                                isModule.get(true),
                                isModule.get(false),
                                "com.example.modular/com.example.modular.Main",
                                PROGRAM.resolve("gadget-crd.yaml")),
                0);

        assertThat(output)
                .containsSubsequence(
                        "applied by \"ci\"",
                        "patched to 3",
                        "too big for CEL",
                        "no such path in target JSON document",
                        "lint: attribute info is missing",
                        "200 application/vnd.kubernetes.protobuf",
                        "in module dev.fieldwise.server and module dev.fieldwise.handler");
    }

    private static void compile(String modulePath, Path classes) throws Exception {
        Path annotations = Path.of(Nullable.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        errors,
                        "-proc:none",
                        "--module-path=" + modulePath + File.pathSeparator + annotations,
                        "-d",
                        classes.toString(),
                        PROGRAM.resolve("module-info.java").toString(),
                        PROGRAM.resolve("com/example/modular/Main.java").toString());
        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
    }
}
