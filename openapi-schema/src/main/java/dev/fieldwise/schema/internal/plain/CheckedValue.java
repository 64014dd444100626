package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.Limits;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A part of the value that is being validated, with its place. All parts report to one set of violations. */
final class CheckedValue {
    final JsonNode value;
    private final @Nullable CheckedValue parent;
    private final Object step;
    private final Set<Violation> violations;
    private final int enough;

    private CheckedValue(
            JsonNode value, @Nullable CheckedValue parent, Object step, Set<Violation> violations, int enough) {
        this.value = value;
        this.parent = parent;
        this.step = step;
        this.violations = violations;
        this.enough = enough;
    }

    static CheckedValue root(JsonNode value) {
        return new CheckedValue(value, null, "", new LinkedHashSet<>(), Limits.PROBLEMS);
    }

    /** The root of a validation that the first violation decides. */
    static CheckedValue trial(JsonNode value) {
        return new CheckedValue(value, null, "", new LinkedHashSet<>(), 1);
    }

    CheckedValue member(String name) {
        return new CheckedValue(value.path(name), this, name, violations, enough);
    }

    CheckedValue item(int index) {
        return new CheckedValue(value.path(index), this, index, violations, enough);
    }

    void report(Violation.Reason reason, String message) {
        if (!isDecided()) {
            violations.add(new Violation(pointer(), reason, message));
        }
    }

    void reportRequired() {
        report(Violation.Reason.REQUIRED, "a value is required");
    }

    /** Whether it takes no more violations. */
    boolean isDecided() {
        return violations.size() >= enough;
    }

    List<Violation> violations() {
        return List.copyOf(violations);
    }

    private JsonPointer pointer() {
        return parent == null ? JsonPointer.empty() : parent.pointer().appendProperty(step.toString());
    }
}
