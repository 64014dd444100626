package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Schema;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code x-kubernetes-validations} of one schema, compiled once. It is thread-safe. */
public final class ValidationRules {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final @Nullable RuleTree root;

    /** A resource is the root of a kind's schema, or is embedded. */
    public ValidationRules(Schema schema, boolean isResource) {
        root = RuleTree.of(schema, isResource, warnings::add);
    }

    /** Which rules are not run, and why. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The old value is a missing node on creation. Unless values may be quoted, no {@code messageExpression} is used. */
    public void validate(JsonNode value, JsonNode old, Place place, boolean mayQuote) {
        if (root != null) {
            RuleRun.run(root, value, old, place, mayQuote);
        }
    }
}
