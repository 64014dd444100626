package dev.fieldwise.yaml.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FileMergePropertiesTest {
    @Property(tries = 300, seed = "1")
    void independentEditsGiveTheFileWithBothMade(@ForAll long seed) {
        FileMerge.Result result = ByName.merge(
                RandomFile.print(seed), RandomFile.print(seed, Side.OURS), RandomFile.print(seed, Side.THEIRS));

        assertThat(new String(result.file(), UTF_8)).isEqualTo(RandomFile.print(seed, Side.OURS, Side.THEIRS));
        assertThat(result.conflicts()).isEmpty();
    }

    @Property(tries = 50, seed = "2")
    void withOneSideUnchangedTheResultIsTheOthersBytes(@ForAll long seed, @ForAll long otherSeed) {
        String base = RandomFile.print(seed);
        String edited = RandomFile.print(otherSeed, Side.OURS);

        assertThat(ByName.merge(base, base, edited).file()).isEqualTo(edited.getBytes(UTF_8));
        assertThat(ByName.merge(base, edited, base).file()).isEqualTo(edited.getBytes(UTF_8));
    }

    @Property(tries = 300, seed = "3")
    void aCleanMergeParsesToTheMergeOfTheValuesAndEachSideOfAConflictParses(@ForAll long seed) {
        Random random = new Random(seed);
        String base = "name: only\n"
                + RandomFile.print(seed).replaceAll("(?m)^(\uFEFF?(# licence\r?\n)?(---\r?\n)?name: .*\r?\n)", "");
        Sides<String> texts = new Sides<>(base, damaged(base, random), damaged(base, random));
        Sides<JsonNode> values = texts.map(text -> read(text).get(0));
        Set<String> conflicts = new HashSet<>();
        JsonNode expected = ValueMerge.merge(values, new Site(new ByName(""), false, Side.OURS, conflicts));

        FileMerge.Result result = ByName.merge(texts.base(), texts.ours(), texts.theirs());

        String merged = new String(result.file(), UTF_8);
        if (result.conflicts().isEmpty()) {
            assertThat(conflicts).isEmpty();
            assertThat(read(merged)).containsExactly(expected);
        } else {
            assertThat(merged).contains("<<<<<<< ours");
            for (String side : List.of("$1", "$2")) {
                assertThat(read(merged.replaceAll(
                                "(?s)<<<<<<< ours\r?\n(.*?)=======\r?\n(.*?)>>>>>>> theirs\r?\n", side)))
                        .hasSize(1);
            }
        }
    }

    /** Drops, swaps and changes lines with no regard for structure, as far as the file stays readable. */
    private static String damaged(String text, Random random) {
        String result = text;
        for (int attempt = 0; attempt < 6; attempt++) {
            List<String> lines = new ArrayList<>(Lines.of(result));
            int index = 1 + random.nextInt(lines.size() - 1);
            switch (lines.size() < 4 ? 2 : random.nextInt(4)) {
                case 0 -> lines.remove(index);
                case 1 -> Collections.swap(lines, index, Math.max(1, index - 1));
                case 2 -> lines.set(index, lines.get(index).replaceFirst("\\d", "x" + random.nextInt(2)));
                default -> lines.add(index, lines.get(index).replaceFirst("\\d", "y" + random.nextInt(2)));
            }
            try {
                String candidate = String.join("", lines);
                result = read(candidate).size() == 1 ? candidate : result;
            } catch (ManifestException unreadable) {
                // The next attempt may do better.
            }
        }
        return result;
    }

    private static List<JsonNode> read(String text) {
        return new ManifestReader(warning -> {}).values("", text);
    }
}
