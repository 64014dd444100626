package dev.fieldwise.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every target passes on its seeds, and on each input with which it once failed. */
class InputsTest {
    @TestFactory
    Stream<DynamicTest> everyInputPasses() throws IOException {
        List<Path> inputs;
        try (Stream<Path> files = Files.walk(Path.of("inputs"))) {
            inputs = files.filter(Files::isRegularFile).sorted().toList();
        }
        assertThat(inputs.stream().map(InputsTest::targetOf)).hasSameElementsAs(Fuzz.TARGETS.keySet());
        return inputs.stream()
                .map(input -> DynamicTest.dynamicTest(
                        input.toString(),
                        () -> Fuzz.TARGETS.get(targetOf(input)).accept(Files.readAllBytes(input))));
    }

    private static String targetOf(Path input) {
        return input.getParent().getFileName().toString();
    }
}
