package dev.fieldwise.vectors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** What is tested: one request of the line protocol in, and its answer out. */
@FunctionalInterface
public interface Implementation {
    /** Answers a request, which it may change. An exception fails the scenario. */
    JsonNode answer(ObjectNode request) throws Exception;

    /** Whether its refusals are also {@linkplain Strictness#causes judged by their causes}. By default they are not. */
    default boolean namesCauses() {
        return false;
    }

    /** What its answers are held to beyond the usual. */
    default Strictness strictness() {
        return new Strictness(namesCauses(), false);
    }
}
