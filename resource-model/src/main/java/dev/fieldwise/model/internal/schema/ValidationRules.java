package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code x-kubernetes-validations} of one schema, compiled once. It is thread-safe. */
public final class ValidationRules {
    private final List<RuleTree> withRules = new ArrayList<>();
    private final IdentityHashMap<Schema, @Nullable RuleTree> trees = new IdentityHashMap<>();
    private final Features features;
    private final @Nullable RuleTree root;

    /** A resource is the root of a kind's schema, or is embedded. */
    public ValidationRules(Schema schema, boolean isResource, Features features) {
        this.features = features;
        root = tree(schema, isResource, "");
    }

    /** Which rules cannot be run, and why. It compiles them all. */
    public List<String> warnings() {
        return withRules.stream()
                .flatMap(tree -> tree.compiled().gaps().stream())
                .distinct()
                .toList();
    }

    /**
     * Tells which of the value's rules were not run, and why. The old value is a missing node on creation. Unless values may be quoted, no
     * {@code messageExpression} is used.
     */
    public Set<String> validate(JsonNode value, JsonNode old, Place place, boolean mayQuote, boolean ratchets) {
        return root == null ? Set.of() : RuleRun.run(root, value, old, place, mayQuote, ratchets);
    }

    /** It is null if there is no rule here or below. */
    private @Nullable RuleTree tree(Schema declared, boolean isResource, String path) {
        Schema schema = declared.resolved();
        // A definition of an OpenAPI document can be used many times, and can contain itself.
        if (trees.containsKey(schema)) {
            return trees.get(schema);
        }
        RuleTree tree = new RuleTree(
                schema, isResource || schema.tags().embeddedResource(), features, path.isEmpty() ? "the root" : path);
        trees.put(schema, tree);
        schema.properties().forEach((name, property) -> {
            RuleTree below = tree(property, false, path + "." + name);
            if (below != null) {
                tree.properties.put(name, below);
            }
        });
        Schema element = schema.items() != null ? schema.items() : schema.additionalProperties();
        tree.elements = element == null ? null : tree(element, false, path + "[]");
        if (!schema.rules().isEmpty()) {
            withRules.add(tree);
        }
        if (schema.rules().isEmpty() && tree.properties.isEmpty() && tree.elements == null) {
            trees.put(schema, null);
            return null;
        }
        return tree;
    }
}
