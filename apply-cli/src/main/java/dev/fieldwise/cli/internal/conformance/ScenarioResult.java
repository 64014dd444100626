package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of one scenario, and why if it did not simply pass.
 *
 * @param isAbandoned whether it failed because a broken command never got to it
 * @param exchange the request and the answer of the step that was wrong, if one was
 */
record ScenarioResult(
        Scenario scenario,
        Status status,
        String reason,
        boolean isAbandoned,
        @Nullable Exchange exchange) {

    enum Status {
        PASSED,
        FAILED,
        EXPECTED_FAILURE,
        SKIPPED,
        UNSUPPORTED
    }

    record Exchange(Step step, JsonNode answer) {}

    ScenarioResult at(Step step, JsonNode answer) {
        return new ScenarioResult(scenario, status, reason, isAbandoned, new Exchange(step, answer));
    }

    static ScenarioResult unsupported(Scenario scenario, String reason) {
        return new ScenarioResult(scenario, Status.UNSUPPORTED, reason, false, null);
    }

    static ScenarioResult of(Scenario scenario, Optional<String> failure) {
        return new ScenarioResult(
                scenario, failure.isPresent() ? Status.FAILED : Status.PASSED, failure.orElse(""), false, null);
    }

    static ScenarioResult skipped(Scenario scenario, String reason) {
        return new ScenarioResult(scenario, Status.SKIPPED, reason, false, null);
    }

    /** This result, for a scenario that the expected failures leave out. It has passed before, and so may not be declined. */
    ScenarioResult expectingSuccess() {
        return status == Status.UNSUPPORTED
                ? of(scenario, Optional.of("it is not among the expected failures, but is unsupported: " + reason))
                : this;
    }

    /** This result, for a scenario that is listed as one that must still fail. */
    ScenarioResult expectingFailure() {
        return switch (status) {
            case PASSED -> of(scenario, Optional.of("it passes, so drop it from the expected failures"));
            case FAILED ->
                isAbandoned ? this : new ScenarioResult(scenario, Status.EXPECTED_FAILURE, reason, false, null);
            default -> this;
        };
    }
}
