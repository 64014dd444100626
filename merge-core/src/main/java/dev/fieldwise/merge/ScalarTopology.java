package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import org.jspecify.annotations.Nullable;

/** A string, a number or a boolean. */
final class ScalarTopology extends Topology {
    static final ScalarTopology STRING = new ScalarTopology("a string", JsonNodeType.STRING);
    static final ScalarTopology NUMBER = new ScalarTopology("a number", JsonNodeType.NUMBER);
    static final ScalarTopology BOOLEAN = new ScalarTopology("a boolean", JsonNodeType.BOOLEAN);
    static final ScalarTopology ANY = new ScalarTopology("a scalar", null);

    /** One whose type is declared, and left to validation. */
    static final ScalarTopology UNCHECKED = new ScalarTopology("a scalar", null);

    /** What a fitting value is, for a message. */
    final String expectation;

    private final @Nullable JsonNodeType type;

    private ScalarTopology(String expectation, @Nullable JsonNodeType type) {
        this.expectation = expectation;
        this.type = type;
    }

    boolean allows(JsonNode value) {
        return (type == null || value.getNodeType() == type) && isScalar(value);
    }

    static boolean isScalar(JsonNode value) {
        return value instanceof IntNode
                || value.isTextual()
                || value.isBoolean()
                || (value.isNumber() && Double.isFinite(value.doubleValue()));
    }
}
