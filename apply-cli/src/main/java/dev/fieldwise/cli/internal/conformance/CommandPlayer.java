package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Strictness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays scenarios against a command. When that breaks down, the scenario fails, and the command starts anew on the rest. */
final class CommandPlayer {
    private static final int MOST_FALSE_STARTS = 3;
    private static final int MOST_HANGS = 5;
    private static final int MOST_BREAKDOWNS = 50;

    private final List<String> command;
    private final Duration patience;
    private final Strictness strictness;
    private final StepTally tally;
    private volatile @Nullable LineSession session;
    private volatile boolean isStopping;
    private boolean hasAnswered;
    private int hangs;
    private int breakdowns;
    private String lastBreakdown = "";

    CommandPlayer(List<String> command, Duration patience, Strictness strictness, StepTally tally) {
        this.command = command;
        this.patience = patience;
        this.strictness = strictness;
        this.tally = tally;
    }

    List<ScenarioResult> play(List<Scenario> scenarios, Console console) {
        List<ScenarioResult> results = new ArrayList<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            isStopping = true;
            endSession();
        }));
        try {
            console.forEach(
                    "playing",
                    scenarios,
                    scenario -> results.add(playFirstOf(scenarios.subList(results.size(), scenarios.size()))));
        } finally {
            endSession();
        }
        return results;
    }

    private ScenarioResult playFirstOf(List<Scenario> remaining) {
        Scenario scenario = remaining.get(0);
        if (isStopping || hangs >= MOST_HANGS || breakdowns >= (hasAnswered ? MOST_BREAKDOWNS : MOST_FALSE_STARTS)) {
            String reason = "not played, after " + breakdowns + " breakdowns; in the last, " + lastBreakdown;
            return new ScenarioResult(scenario, ScenarioResult.Status.FAILED, reason, true, null);
        }
        LineSession running =
                Objects.requireNonNullElseGet(session, () -> new LineSession(command, remaining, patience));
        session = running;
        List<JsonNode> answers = new ArrayList<>();
        try {
            while (answers.size() < scenario.steps().size()) {
                answers.add(running.nextAnswer());
                hasAnswered = true;
            }
            return resultOf(scenario, answers);
        } catch (Breakdown breakdown) {
            hangs += running.hasHung() ? 1 : 0;
            breakdowns++;
            lastBreakdown = breakdown.toString();
            endSession();
            return ScenarioResult.of(scenario, Optional.of("step " + (answers.size() + 1) + ": " + breakdown))
                    .at(scenario.steps().get(answers.size()), MissingNode.getInstance());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("the run was interrupted");
        }
    }

    private ScenarioResult resultOf(Scenario scenario, List<JsonNode> answers) {
        ScenarioResult result = ScenarioResult.of(scenario, Optional.empty());
        // Backwards, so that the first wrong step is the one that is told of.
        for (int index = answers.size() - 1; index >= 0; index--) {
            Step step = scenario.steps().get(index);
            JsonNode answer = answers.get(index);
            if (answer.has(Step.UNSUPPORTED)) {
                result = result.status() == ScenarioResult.Status.FAILED
                        ? result
                        : ScenarioResult.unsupported(
                                scenario, answer.get(Step.UNSUPPORTED).asText());
                continue;
            }
            Optional<String> fault = step.judge(answer, strictness);
            tally.add(step, answer, fault.isEmpty());
            if (fault.isPresent()) {
                result = ScenarioResult.of(scenario, Optional.of("step " + (index + 1) + ": " + fault.get()))
                        .at(step, answer);
            }
        }
        return result;
    }

    private void endSession() {
        Optional.ofNullable(session).ifPresent(LineSession::close);
        session = null;
    }
}
