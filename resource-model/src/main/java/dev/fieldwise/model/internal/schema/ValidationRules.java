package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.ValidationRule;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code x-kubernetes-validations} of one schema, compiled once. It is thread-safe. */
public final class ValidationRules {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final IdentityHashMap<Schema, @Nullable RuleTree> trees = new IdentityHashMap<>();
    private final Features features;
    private final @Nullable RuleTree root;

    /** A resource is the root of a kind's schema, or is embedded. */
    public ValidationRules(Schema schema, boolean isResource, Features features) {
        this.features = features;
        root = tree(schema, isResource, "");
    }

    /** Which rules are not run, and why. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The old value is a missing node on creation. Unless values may be quoted, no {@code messageExpression} is used. */
    public void validate(JsonNode value, JsonNode old, Place place, boolean mayQuote, boolean ratchets) {
        if (root != null) {
            RuleRun.run(root, value, old, place, mayQuote, ratchets);
        }
    }

    /** It is null if there is no rule here or below. A rule that cannot be run is left out, with a warning. */
    private @Nullable RuleTree tree(Schema declared, boolean isResource, String path) {
        Schema schema = declared.resolved();
        // A definition of an OpenAPI document can be used many times, and can contain itself.
        if (trees.containsKey(schema)) {
            return trees.get(schema);
        }
        RuleTree tree = new RuleTree(schema);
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
            compile(tree, isResource || schema.tags().embeddedResource(), path.isEmpty() ? "the root" : path);
        }
        if (tree.rules.isEmpty() && tree.properties.isEmpty() && tree.elements == null) {
            trees.put(schema, null);
            return null;
        }
        return tree;
    }

    private void compile(RuleTree tree, boolean isResource, String path) {
        if (Cel.rules().isEmpty()) {
            warnings.add("the schema's CEL rules were not run; " + Cel.MISSING);
            return;
        }
        RuleCompiler.Scope scope =
                Cel.rules().get().scopeOf(tree.schema, isResource, features, CelLibrary.ofStoredExpressions(features));
        for (ValidationRule rule : tree.schema.rules()) {
            try {
                tree.rules.add(new RuleTree.CompiledRule(
                        rule, scope.compileRule(rule.rule(), rule.optionalOldSelf()), message(scope, rule, path)));
            } catch (CompileException e) {
                warnings.add("a CEL rule at " + path + " was not run, since it does not compile: " + e.getMessage());
            }
        }
    }

    private RuleCompiler.@Nullable Program<String> message(RuleCompiler.Scope scope, ValidationRule rule, String path) {
        try {
            return rule.messageExpression().isBlank()
                    ? null
                    : scope.compileMessage(rule.messageExpression(), rule.optionalOldSelf());
        } catch (CompileException e) {
            warnings.add("a messageExpression at " + path + " does not compile: " + e.getMessage());
            return null;
        }
    }
}
