package dev.fieldwise.manifests.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class GitHubReportTest {
    @Test
    void textCanNeitherAddAPropertyNorStartACommand() {
        assertThat(command(new Position("./a,line=9::%0A\n.yaml", 2, 3), "100%\r\n::error::b, c"))
                .isEqualTo("::warning file=a%2Cline=9%3A%3A%250A%0A.yaml,line=2,col=3,title=duplicate-key"
                        + "::./a,line=9::%250A%0A.yaml:2:3: 100%25%0D%0A::error::b, c");
    }

    @Test
    void aWholeFileHasNoLineAndStandardInputNoFile() {
        assertThat(command(Position.of("a.yaml"), "m"))
                .isEqualTo("::warning file=a.yaml,title=duplicate-key::a.yaml: m");
        assertThat(command(new Position("<stdin>", 2, 3), "m"))
                .isEqualTo("::warning title=duplicate-key::<stdin>:2:3: m");
    }

    private static String command(Position position, String message) {
        return new Validation(List.of(Finding.at(position, Code.DUPLICATE_KEY, message)), 0, List.of("1.34"), false)
                .toGitHubCommands()
                .get(0);
    }
}
