package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The history of one object, which does not exist before the first step.
 *
 * @param about the rule that it shows, or the empty string
 * @param specified whether its expectations were written, for a flow that no server has, and not recorded
 */
public record Scenario(String topic, String name, String about, boolean specified, Level level, List<Step> steps) {
    /** Copies the list. */
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** Such as {@code pruning/prune-hollow-struct}. */
    public String id() {
        return topic + "/" + name;
    }

    /** The first way in which an implementation is wrong about it, if it is. A step that it does not support is not wrong. */
    public Optional<String> judge(Implementation implementation) {
        return judge(implementation, answer -> {});
    }

    Optional<String> judge(Implementation implementation, Consumer<JsonNode> answers) {
        for (int index = 0; index < steps.size(); index++) {
            Optional<String> failure = judge(steps.get(index), implementation, answers);
            if (failure.isPresent()) {
                return Optional.of("step " + (index + 1) + ": " + failure.get());
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return id();
    }

    private static Optional<String> judge(Step step, Implementation implementation, Consumer<JsonNode> answers) {
        try {
            JsonNode answer = implementation.answer(step.request().deepCopy());
            answers.accept(answer);
            return answer.has(Step.UNSUPPORTED) ? Optional.empty() : step.judge(answer, implementation.strictness());
        } catch (Exception e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return Optional.of(e.toString());
        }
    }
}
