package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.cli.internal.batch.LineProtocol;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays the whole corpus through the line protocol. */
class RecordedVectorsTest {
    private final LineProtocol protocol = new LineProtocol(Schemas.kubernetes());

    @TestFactory
    Stream<DynamicTest> answersAsKubeApiserverDid() {
        return Corpus.suites().stream()
                .flatMap(suite -> Corpus.scenarios(suite).stream())
                .map(scenario -> DynamicTest.dynamicTest(scenario.name(), () -> play(scenario)));
    }

    private void play(Scenario scenario) {
        for (int index = 0; index < scenario.steps().size(); index++) {
            Step step = scenario.steps().get(index);
            assertThat(step.judge(protocol.answer(step.request().toString().getBytes(UTF_8))))
                    .as("%s, step %d", scenario.name(), index + 1)
                    .isEmpty();
        }
    }
}
