package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * The suite as JUnit tests, one for each scenario.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> conformance() {
 *     return Conformance.tests(myEngine::answer);
 * }
 * }</pre>
 */
public final class Conformance {
    private Conformance() {}

    /** The whole corpus, by topic. */
    public static Stream<DynamicNode> tests(Implementation implementation) {
        return tests(implementation, Corpus.scenarios(), Set.of());
    }

    /** The scenarios up to a level, by topic. */
    public static Stream<DynamicNode> tests(Implementation implementation, Level level) {
        return tests(
                implementation,
                Corpus.scenarios().stream().filter(level::includes).toList(),
                Set.of());
    }

    /**
     * These scenarios, by topic. One with a step that is not supported is aborted, unless another step is wrong.
     *
     * @param expectedFailures the {@linkplain Scenario#id ids} of those that must still fail
     */
    public static Stream<DynamicNode> tests(
            Implementation implementation, List<Scenario> scenarios, Set<String> expectedFailures) {
        Map<String, List<DynamicTest>> byTopic = new LinkedHashMap<>();
        for (Scenario scenario : scenarios) {
            byTopic.computeIfAbsent(scenario.topic(), topic -> new ArrayList<>())
                    .add(DynamicTest.dynamicTest(
                            scenario.name(), () -> check(scenario, implementation, expectedFailures)));
        }
        return byTopic.entrySet().stream()
                .map(topic -> DynamicContainer.dynamicContainer(topic.getKey(), topic.getValue()));
    }

    private static void check(Scenario scenario, Implementation implementation, Set<String> expectedFailures) {
        List<JsonNode> answers = new ArrayList<>();
        Optional<String> failure = scenario.judge(implementation, answers::add);
        for (JsonNode answer : answers) {
            Assumptions.assumeFalse(
                    failure.isEmpty() && answer.has(Step.UNSUPPORTED), answer.path(Step.UNSUPPORTED)::asText);
        }
        if (failure.isPresent() != expectedFailures.contains(scenario.id())) {
            throw new AssertionError(
                    scenario.id() + ": " + failure.orElse("it passes, so drop it from the expected failures"));
        }
    }
}
