package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

/**
 * The history of one object, which does not exist before the first step.
 *
 * @param about the rule that it shows, or the empty string
 * @param specified whether its expectations were written, for a flow that no server has, and not recorded
 */
public record Scenario(String topic, String name, String about, boolean specified, List<Step> steps) {
    /** Copies the list. */
    public Scenario {
        steps = List.copyOf(steps);
    }

    /** Such as {@code pruning/prune-hollow-struct}. */
    public String id() {
        return topic + "/" + name;
    }

    /** The first way in which an implementation is wrong about it, if it is. */
    public Optional<String> judge(Implementation implementation) {
        for (int index = 0; index < steps.size(); index++) {
            Optional<String> failure = judge(steps.get(index), implementation);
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

    private static Optional<String> judge(Step step, Implementation implementation) {
        try {
            JsonNode answer = implementation.answer(step.request().deepCopy());
            return implementation.namesCauses() ? step.judgeWithCauses(answer) : step.judge(answer);
        } catch (Exception e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return Optional.of(e.toString());
        }
    }
}
