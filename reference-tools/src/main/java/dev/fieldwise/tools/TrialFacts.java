package dev.fieldwise.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;

/** Learns from valid and nearly valid objects what comes after decoding: fields that are dropped, and fields that are required. */
final class TrialFacts {
    private TrialFacts() {}

    static void learn(List<Trial> trials, FieldFacts facts) {
        for (Trial trial : trials) {
            FieldFact fact = facts.of(trial.site().definition(), trial.field());
            JsonNode answer = trial.answer().body();
            if (!trial.isAccepted()) {
                if (answer.at("/details/causes").valueStream().anyMatch(cause -> misses(cause, trial))) {
                    fact.refusedWithout();
                }
                continue;
            }
            if (trial.change() == Trial.Change.VALUE
                    && answer.at(trial.site().pointer()).isObject()) {
                fact.stored(!answer.at(trial.place()).isMissingNode());
            }
            Site.forEachRecord(
                    JsonValues.shallowCopy(answer).without("status"),
                    trial.resource().version().schema(),
                    (schema, record) -> schema.resolved().properties().keySet().stream()
                            .filter(name -> isUnset(record.path(name)))
                            .forEach(name ->
                                    facts.of(schema.definitionName(), name).acceptedWithout()));
        }
    }

    /** The server calls some missing fields invalid, such as a port, which it reads as 0. */
    private static boolean misses(JsonNode cause, Trial trial) {
        boolean isRequired = cause.path("reason").asText().equals("FieldValueRequired");
        return ("." + cause.path("field").asText()).endsWith("." + trial.field())
                && (trial.change() == Trial.Change.REMOVED || (trial.change() == Trial.Change.ZERO && isRequired));
    }

    private static boolean isUnset(JsonNode value) {
        return value.isMissingNode()
                || value.isNull()
                || "".equals(value.textValue())
                || (value.isNumber() && value.longValue() == 0)
                || (value.isArray() && value.isEmpty());
    }
}
