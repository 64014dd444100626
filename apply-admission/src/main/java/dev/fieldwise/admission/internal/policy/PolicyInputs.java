package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.function.Function;

/** The values of {@code object}, {@code params} and the rest, by name. */
record PolicyInputs(Function<String, JsonNode> values) {
    PolicyInputs with(String name, JsonNode value) {
        return new PolicyInputs(asked -> asked.equals(name) ? value : values.apply(asked));
    }

    PolicyInputs without(String name) {
        return with(name, NullNode.getInstance());
    }
}
