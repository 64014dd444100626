package dev.fieldwise.yaml.internal.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergedTextTest {
    /** Few distinct lines leave a diff the most choices, and many make blocks that share only their blank lines. */
    @Property(tries = 400, seed = "1")
    void conflictsWhereGitDoesAndElseHasItsBytes(@ForAll long seed) {
        Random random = new Random(seed);
        int variety = random.nextBoolean() ? 4 : 10_000;
        List<String> base = lines(random, 60, variety);
        Sides<String> texts = new Sides<>(base, edited(base, random, variety), edited(base, random, variety))
                .map(lines -> String.join("", lines));
        Git.Merge git = Git.merge(texts);

        MergedText merged = MergedText.byLines(texts.map(Slice::of));

        assertThat(merged.isClean()).isEqualTo(git.isClean());
        if (git.isClean()) {
            assertThat(merged.favouring(Side.OURS)).hasToString(git.text());
        }
    }

    @ParameterizedTest
    @CsvSource({"MERGE, --no-diff3", "DIFF3, --diff3", "ZDIFF3, --zdiff3"})
    void writesAConflictAsGitDoes(Markers.Style style, String flag) {
        for (String end : List.of("\n", "\r\n")) {
            Sides<String> texts = new Sides<>("a;b;z;;y;w", "a;p;q;r;z;;y;u", "a;p;x;r;z;;y;v")
                    .map(text -> text.replace(";;", ";1;2;3;4;").replace(";", end));

            assertThat(new Markers(style, 9, Markers.USUAL.labels()).write(MergedText.byLines(texts.map(Slice::of))))
                    .hasToString(Git.merge(texts, flag, "--marker-size=9").text());
        }
    }

    @Test
    void mergesBinaryFilesOnlyWhole() {
        Sides<Slice> files = new Sides<>("a\0\nb\nc\n", "x\0\nb\nc\n", "a\0\nb\nz\n").map(Slice::of);

        assertThat(MergedText.byLines(files).parts()).containsExactly(files);
    }

    private static List<String> lines(Random random, int most, int variety) {
        return Stream.generate(() -> random.nextInt(6) == 0 ? "\n" : random.nextInt(variety) + "\n")
                .limit(random.nextInt(most))
                .toList();
    }

    private static List<String> edited(List<String> base, Random random, int variety) {
        List<String> lines = new ArrayList<>(base);
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
            int from = random.nextInt(lines.size() + 1);
            int most = random.nextBoolean() ? 2 : 15;
            lines.subList(from, Math.min(lines.size(), from + random.nextInt(most)))
                    .clear();
            lines.addAll(from, lines(random, most, variety));
        }
        return lines;
    }
}
