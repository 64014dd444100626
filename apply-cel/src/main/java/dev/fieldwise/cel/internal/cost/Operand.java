package dev.fieldwise.cel.internal.cost;

import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import dev.fieldwise.model.internal.cel.Estimate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the estimate knows of one node of an expression.
 *
 * @param cost of working it out, with all below it
 * @param path a variable and the steps from it. It is empty for a value that the expression makes
 * @param entries known only of a list or a map that the expression makes
 */
record Operand(
        CelExpr node,
        CelType type,
        Estimate cost,
        List<String> path,
        @Nullable Estimate knownSize,
        @Nullable Entries entries) {
    /** The greatest size of a key, and of a value or an item. */
    record Entries(Estimate key, Estimate value) {
        static @Nullable Entries either(@Nullable Entries one, @Nullable Entries other) {
            if (one == null || other == null) {
                return one == null ? other : one;
            }
            return new Entries(one.key.max(other.key), one.value.max(other.value));
        }
    }

    Estimate size() {
        if (knownSize != null) {
            return knownSize;
        }
        String function = node.callOrDefault().function();
        return Estimate.unknown(
                function.matches("[a-z][\\w.]*")
                        ? "the result of " + function + "() has no known size"
                        : "a value that is computed, optional or named by a map's key has no known size");
    }

    List<String> pathTo(String step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }
}
