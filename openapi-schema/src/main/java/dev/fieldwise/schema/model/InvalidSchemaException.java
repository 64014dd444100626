package dev.fieldwise.schema.model;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.List;
import java.util.function.Function;

/** A schema document is broken. */
public final class InvalidSchemaException extends IllegalArgumentException {
    private final List<Fault> faults;

    /** One whose message has a line for each fault, after its prefix. */
    public InvalidSchemaException(List<Fault> faults, Function<Fault, String> prefix) {
        super(faults.stream().map(fault -> prefix.apply(fault) + fault).collect(joining("\n")));
        this.faults = List.copyOf(faults);
    }

    /** All that is wrong with the document. */
    public List<Fault> faults() {
        return faults;
    }

    /** One thing that is wrong, and where in the document. */
    public record Fault(JsonPointer place, String message) {
        @Override
        public String toString() {
            return place.matches() ? message : "#" + place + ": " + message;
        }
    }
}
