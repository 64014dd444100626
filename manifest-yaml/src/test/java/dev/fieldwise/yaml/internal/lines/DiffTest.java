package dev.fieldwise.yaml.internal.lines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiffTest {
    @Property(tries = 300, seed = "1")
    void findsTheFewestEdits(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> before = random.ints(random.nextInt(40), 0, 5).boxed().toList();
        List<Integer> after = random.ints(random.nextInt(40), 0, 5).boxed().toList();

        Diff diff = Diff.shortest(before, after);

        assertThat(applied(diff, before, after)).isEqualTo(after);
        assertThat(before.size() - removed(diff)).isEqualTo(longestCommon(before, after));
        assertThat(diff.isExact()).isTrue();
    }

    @Test
    void removesNothingFromATextThatOnlyGrew() {
        Random random = new Random(1);
        List<Integer> after = random.ints(23_000, 0, 300).boxed().toList();
        List<Integer> before =
                after.stream().filter(line -> random.nextInt(4) > 0).toList();

        assertThat(removed(Diff.shortest(before, after))).isZero();
    }

    @Property(tries = 20, seed = "2")
    void outOfStepsItIsStillRightAndSaysSo(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> before =
                random.ints(700 + random.nextInt(3000), 0, 50).boxed().toList();
        List<Integer> after =
                random.ints(700 + random.nextInt(3000), 0, 50).boxed().toList();

        Diff diff = Diff.shortest(before, after, 0);

        assertThat(applied(diff, before, after)).isEqualTo(after);
        assertThat(diff.isExact()).isFalse();
    }

    private static List<Integer> applied(Diff diff, List<Integer> before, List<Integer> after) {
        int[] origins = diff.origins(after.size());
        assertThat(Arrays.stream(origins).filter(origin -> origin >= 0))
                .isSorted()
                .doesNotHaveDuplicates();
        return IntStream.range(0, after.size())
                .mapToObj(index -> origins[index] < 0 ? after.get(index) : before.get(origins[index]))
                .toList();
    }

    private static int removed(Diff diff) {
        return diff.edits().stream().mapToInt(edit -> edit.to() - edit.from()).sum();
    }

    private static int longestCommon(List<Integer> one, List<Integer> other) {
        int[][] lengths = new int[one.size() + 1][other.size() + 1];
        for (int x = 0; x < one.size(); x++) {
            for (int y = 0; y < other.size(); y++) {
                lengths[x + 1][y + 1] = one.get(x).equals(other.get(y))
                        ? lengths[x][y] + 1
                        : Math.max(lengths[x][y + 1], lengths[x + 1][y]);
            }
        }
        return lengths[one.size()][other.size()];
    }
}
