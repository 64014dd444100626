package dev.fieldwise.cli.internal.conformance;

import dev.fieldwise.vectors.Scenario;
import java.util.Optional;

/**
 * What became of one scenario, and why if it did not simply pass.
 *
 * @param isAbandoned whether it failed because a broken command never got to it
 */
record ScenarioResult(Scenario scenario, Status status, String reason, boolean isAbandoned) {

    enum Status {
        PASSED,
        FAILED,
        EXPECTED_FAILURE,
        SKIPPED
    }

    static ScenarioResult of(Scenario scenario, Optional<String> failure) {
        return new ScenarioResult(
                scenario, failure.isPresent() ? Status.FAILED : Status.PASSED, failure.orElse(""), false);
    }

    static ScenarioResult skipped(Scenario scenario, String reason) {
        return new ScenarioResult(scenario, Status.SKIPPED, reason, false);
    }

    /** This result, for a scenario that is listed as one that must still fail. */
    ScenarioResult expectingFailure() {
        return switch (status) {
            case PASSED -> of(scenario, Optional.of("it passes, so drop it from the expected failures"));
            case FAILED -> isAbandoned ? this : new ScenarioResult(scenario, Status.EXPECTED_FAILURE, reason, false);
            default -> this;
        };
    }
}
