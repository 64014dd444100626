package dev.fieldwise.cli.internal.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.vectors.Step;
import java.util.Optional;

/** How strictly a run compares: with the causes of refusals, or without. */
@FunctionalInterface
interface Judge {
    /** The first way in which an answer is wrong, if it is. */
    Optional<String> faultOf(Step step, JsonNode answer);
}
