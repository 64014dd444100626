package dev.fieldwise.handler.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.vectors.Scenario;
import org.junit.jupiter.api.Test;

/** The curated cases, for {@code tools/mutate}. Unlike dynamic tests, this stops at the first failure. */
class CorpusForMutants {
    @Test
    void areAnsweredRightly() {
        for (Scenario scenario : RecordedVectorsTest.withoutCel()) {
            if (!scenario.topic().equals("generated")) {
                assertThat(scenario.judge(RecordedVectorsTest.ENGINE))
                        .as(scenario.id())
                        .isEmpty();
            }
        }
    }
}
