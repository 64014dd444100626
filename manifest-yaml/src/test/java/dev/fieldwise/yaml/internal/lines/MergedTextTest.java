package dev.fieldwise.yaml.internal.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.yaml.ConflictMarkers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MergedTextTest {
    @TempDir
    Path temp;

    @Test
    void conflictsWhereGitDoesAndElseHasItsBytes() throws Exception {
        Random random = new Random(Long.getLong("seed", 1));
        List<Sides<String>> cases = Stream.generate(() -> texts(random))
                .limit(Integer.getInteger("cases", 1000))
                .toList();

        List<Git.Merge> byGit = Git.merge(temp, cases);

        for (int index = 0; index < cases.size(); index++) {
            MergedText merged = MergedText.byLines(cases.get(index).map(Slice::of));
            assertThat(merged.isClean())
                    .as("case %d", index)
                    .isEqualTo(byGit.get(index).isClean());
            if (merged.isClean()) {
                assertThat(merged.favouring(Side.OURS))
                        .hasToString(byGit.get(index).text());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void writesAConflictAsGitDoes(ConflictMarkers.Style style) throws Exception {
        List<Sides<String>> cases = Stream.of("\n", "\r\n")
                .map(end -> new Sides<>("a;b;z;;y;w", "a;p;q;r;z;;y;u", "a;p;x;r;z;;y;v")
                        .map(text -> text.replace(";;", ";1;2;3;4;").replace(";", end)))
                .toList();
        ConflictMarkers markers = new ConflictMarkers(style, 7, "HEAD", "base", "theirs");

        assertThat(Git.merge(
                        temp, cases, "-c", "merge.conflictStyle=" + style.name().toLowerCase(Locale.ROOT)))
                .map(git -> git.text().replaceAll("\\| \\p{XDigit}+", "| base"))
                .isEqualTo(cases.stream()
                        .map(texts -> MergedText.byLines(texts.map(Slice::of))
                                .marked(markers)
                                .toString())
                        .toList());
    }

    @Test
    void mergesBinaryFilesOnlyWhole() {
        Sides<Slice> files = new Sides<>("a\0\nb\nc\n", "x\0\nb\nc\n", "a\0\nb\nz\n").map(Slice::of);

        assertThat(MergedText.byLines(files).parts()).containsExactly(files);
    }

    /**
     * Few distinct lines leave a diff the most choices, and many make blocks that share only their blank lines. In a long text of
     * few, all are frequent.
     */
    private static Sides<String> texts(Random random) {
        int variety = List.of(2, 4, 12, 10_000).get(random.nextInt(4));
        List<String> base = lines(random, random.nextInt(4) == 0 ? 600 : 60, variety);
        return new Sides<>(base, edited(base, random, variety), edited(base, random, variety))
                .map(lines -> String.join("", lines));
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
