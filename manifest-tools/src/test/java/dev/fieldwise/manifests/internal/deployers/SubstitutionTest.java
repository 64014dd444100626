package dev.fieldwise.manifests.internal.deployers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SubstitutionTest {
    private static final Map<String, String> VARIABLES =
            Map.of("A", "hello-World/x.y.z", "E", "", "N", "42", "U", "éa");

    @Test
    void givesWhatFluxGave() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/flux-envsubst.tsv"));

        assertThat(lines.subList(1, lines.size())).hasSize(260).allSatisfy(line -> {
            String text = line.substring(0, line.indexOf('\t'));
            assertThat(text + "\t" + substituted(text)).isEqualTo(line);
        });
    }

    private static String substituted(String text) {
        try {
            return new Substitution(name -> Optional.ofNullable(VARIABLES.get(name)), (name, value) -> {}, name -> {})
                    .in(text);
        } catch (IllegalArgumentException malformed) {
            return "ERR";
        }
    }
}
