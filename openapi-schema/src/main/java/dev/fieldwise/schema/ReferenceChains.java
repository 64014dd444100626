package dev.fieldwise.schema;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Follows the references and combinations that lead from a definition to other schemas of the very same value. A type may contain
 * itself, but it cannot merely be itself.
 */
final class ReferenceChains {
    private static final int LONGEST = 64;

    private final Map<Schema.Reference, Integer> lengths = new HashMap<>();
    private final Set<Schema.Reference> underWay = new HashSet<>();
    private boolean hasLoop;

    /** After a fault, it must not be asked again. */
    Optional<String> faultOf(Definition start) {
        if (lengthFrom(start, 0) <= LONGEST) {
            return Optional.empty();
        }
        return Optional.of(
                hasLoop
                        ? "this definition leads back to itself without describing a value"
                        : "this definition leads through more than " + LONGEST
                                + " references and combinations before it describes a value");
    }

    private int lengthFrom(Schema.Reference definition, int behind) {
        Integer length = lengths.get(definition);
        if (length == null) {
            hasLoop |= !underWay.add(definition);
            length = hasLoop ? LONGEST + 1 : lengthFrom(definition.target(), behind);
            lengths.put(definition, length);
        }
        return length;
    }

    private int lengthFrom(Schema schema, int behind) {
        if (behind > LONGEST) {
            return 0;
        }
        Constraints constraints = schema.constraints();
        List<Schema> parts = Stream.of(
                        constraints.allOf(),
                        constraints.anyOf(),
                        constraints.oneOf(),
                        Stream.ofNullable(constraints.not()).toList())
                .flatMap(List::stream)
                .toList();
        int longest = schema.reference() == null ? 0 : 1 + lengthFrom(schema.reference(), behind + 1);
        for (Schema part : parts) {
            longest = Math.max(longest, 1 + lengthFrom(part, behind + 1));
        }
        return longest;
    }
}
