package dev.fieldwise.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages in docs. */
final class Manual {
    static final Path README = Path.of("README.md");

    /** The pages whose Java is quoted from the examples, which the build runs. */
    static final List<Path> QUOTING = Stream.of(
                    "examples/operator/README.md", "docs/guides/operator-tests.md", "docs/server/frameworks.md")
            .map(Path::of)
            .toList();

    private Manual() {}

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(README), docs.filter(Files::isRegularFile).sorted())
                    .toList();
        }
    }

    /** The text of each fenced block in a language. */
    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```$")
                .matcher(Files.readString(page))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }
}
