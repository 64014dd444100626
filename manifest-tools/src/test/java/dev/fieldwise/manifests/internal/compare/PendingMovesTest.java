package dev.fieldwise.manifests.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.merge.PathElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PendingMovesTest {
    @Test
    void countsTheItemsThatStillStandBeforeEach() {
        List<PathElement> rest = new ArrayList<>(items(100));
        PendingMoves unplaced = new PendingMoves(rest);
        Random random = new Random(1);
        while (!rest.isEmpty()) {
            int index = random.nextInt(rest.size());
            assertThat(unplaced.take(rest.remove(index))).isEqualTo(index);
        }
    }

    /** A search for each item would take minutes. */
    @Test
    void reversesALongList() {
        List<PathElement> items = items(400_000);
        PendingMoves unplaced = new PendingMoves(items);

        assertThat(IntStream.iterate(items.size() - 1, index -> index >= 0, index -> index - 1)
                        .allMatch(index -> unplaced.take(items.get(index)) == index))
                .isTrue();
    }

    private static List<PathElement> items(int count) {
        return IntStream.range(0, count)
                .<PathElement>mapToObj(PathElement.Index::new)
                .toList();
    }
}
