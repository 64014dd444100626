package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import org.junit.jupiter.api.Test;

/** The curated cases, for {@code tools/mutate}. Unlike dynamic tests, this stops at the first failure. */
class CorpusForMutants {
    @Test
    void areAnsweredRightly() {
        for (Scenario scenario : Corpus.scenarios()) {
            if (!scenario.topic().equals("generated")) {
                assertThat(scenario.judge(RecordedVectorsTest.ENGINE))
                        .as(scenario.id())
                        .isEmpty();
            }
        }
    }
}
