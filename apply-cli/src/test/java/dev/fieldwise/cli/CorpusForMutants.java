package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import org.junit.jupiter.api.Test;

/** The corpus for {@code tools/mutate}. Unlike dynamic tests, these stop at the first failure. */
class CorpusForMutants {
    @Test
    void curated() {
        play(false);
    }

    @Test
    void generated() {
        play(true);
    }

    private static void play(boolean generated) {
        for (Scenario scenario : Corpus.scenarios()) {
            if (scenario.topic().equals("generated") == generated) {
                assertThat(scenario.judge(RecordedVectorsTest::answer))
                        .as(scenario.id())
                        .isEmpty();
            }
        }
    }
}
