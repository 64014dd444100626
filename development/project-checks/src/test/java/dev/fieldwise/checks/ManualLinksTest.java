package dev.fieldwise.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualLinksTest {
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]*))?\\)");

    @ParameterizedTest
    @MethodSource("dev.fieldwise.checks.Manual#pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (MatchResult link :
                LOCAL_LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).contains(link.group(2));
            }
        }
    }

    @Test
    void everyPageIsInAList() throws IOException {
        List<String> listed = new ArrayList<>();
        for (Path index : List.of(Manual.README, Path.of("docs/command-line.md"), Path.of("docs/server.md"))) {
            LOCAL_LINK
                    .matcher(Files.readString(index))
                    .results()
                    .forEach(link ->
                            listed.add(index.resolveSibling(link.group(1)).toString()));
        }

        assertThat(listed)
                .containsAll(Manual.pages().stream().skip(1).map(Path::toString).toList());
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
