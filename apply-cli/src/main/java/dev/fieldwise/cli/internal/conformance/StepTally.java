package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.vectors.Step;

/** Counts answers by step. A scenario fails at its first wrong step, so scenarios cannot give the share of missed refusals. */
final class StepTally {
    private final Row accepted = new Row();
    private final Row refused = new Row();

    /** A conflict is a refusal too. */
    void add(Step step, JsonNode answer, boolean isRight) {
        boolean wasAccepted = step.expected().has("object");
        Row row = wasAccepted ? accepted : refused;
        if (isRight) {
            row.right++;
        } else if (answer.has("object") != wasAccepted) {
            row.opposite++;
        } else {
            row.different++;
        }
    }

    void print(Console console) {
        console.print("");
        console.print(accepted.text("accepted", "wrongly refused", "with another object"));
        console.print(refused.text("refused", "wrongly accepted", "with another code or other causes"));
    }

    private static final class Row {
        int right;
        int opposite;
        int different;

        String text(String recorded, String opposed, String differing) {
            return "steps that the server " + recorded + ": " + right + " of " + (right + opposite + different)
                    + " right, " + opposite + " " + opposed + ", " + different + " " + differing;
        }
    }
}
