package dev.fieldwise.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The pages that quote an example show only code that the build runs. */
class ExamplePageTest {
    private static final Path PAGE = Path.of("examples/operator/README.md");

    @Test
    void eachBlockQuotesLinesOfOneSourceInOrder() throws IOException {
        List<String> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("examples"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                sources.add(withoutSpace(Files.readString(file)));
            }
        }
        for (Path page : Manual.QUOTING) {
            assertThat(Manual.blocks(page, "java")).isNotEmpty().allSatisfy(block -> {
                List<String> lines =
                        block.lines().map(ExamplePageTest::withoutSpace).toList();
                assertThat(sources).anySatisfy(source -> assertThat(source).containsSubsequence(lines));
            });
        }
    }

    @Test
    void itFitsOneScreenAndItsLinksLeadSomewhere() throws IOException {
        assertThat(Files.readAllLines(PAGE)).hasSizeLessThanOrEqualTo(40);
        new ManualLinksTest().everyLinkLeadsSomewhere(PAGE);
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }
}
