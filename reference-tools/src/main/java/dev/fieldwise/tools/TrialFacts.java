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
                boolean missed = answer.at("/details/causes")
                        .valueStream()
                        .anyMatch(cause -> cause.path("reason").asText().equals("FieldValueRequired")
                                && ("." + cause.path("field").asText()).endsWith("." + trial.field()));
                if (missed && trial.change() != Trial.Change.VALUE) {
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

    private static boolean isUnset(JsonNode value) {
        return value.isMissingNode()
                || value.isNull()
                || "".equals(value.textValue())
                || (value.isArray() && value.isEmpty());
    }
}
