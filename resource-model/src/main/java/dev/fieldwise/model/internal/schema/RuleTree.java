package dev.fieldwise.model.internal.schema;

import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.schema.Schema;
import dev.fieldwise.schema.ValidationRule;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The compiled rules of a schema's node, and the nodes below it that have any. */
final class RuleTree {
    final Schema schema;
    final List<CompiledRule> rules = new ArrayList<>();
    final Map<String, RuleTree> properties = new LinkedHashMap<>();

    /** The items of a list, or the values of a map. */
    @Nullable
    RuleTree elements;

    /** A rule, with its {@code messageExpression} if it has one that compiles. */
    record CompiledRule(
            ValidationRule source,
            RuleCompiler.Program<Boolean> test,
            RuleCompiler.@Nullable Program<String> message) {}

    private RuleTree(Schema schema) {
        this.schema = schema;
    }

    /** It is null if there is no rule here or below. A rule that cannot be run is left out, with a warning. */
    static @Nullable RuleTree of(Schema node, boolean isResource, Consumer<String> warnings) {
        return new Builder(warnings).tree(node, isResource, "");
    }

    boolean hasTransitionRule() {
        return rules.stream().anyMatch(rule -> rule.test().namesOldSelf());
    }

    private static final class Builder {
        private final Consumer<String> warnings;
        private final IdentityHashMap<Schema, @Nullable RuleTree> trees = new IdentityHashMap<>();

        Builder(Consumer<String> warnings) {
            this.warnings = warnings;
        }

        @Nullable
        RuleTree tree(Schema declared, boolean isResource, String path) {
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
                warnings.accept("the schema's CEL rules were not run; " + Cel.MISSING);
                return;
            }
            RuleCompiler.Scope scope = Cel.rules().get().scopeOf(tree.schema, isResource);
            for (ValidationRule rule : tree.schema.rules()) {
                try {
                    tree.rules.add(new CompiledRule(
                            rule, scope.compileRule(rule.rule(), rule.optionalOldSelf()), message(scope, rule, path)));
                } catch (CompileException e) {
                    warnings.accept(
                            "a CEL rule at " + path + " was not run, since it does not compile: " + e.getMessage());
                }
            }
        }

        private RuleCompiler.@Nullable Program<String> message(
                RuleCompiler.Scope scope, ValidationRule rule, String path) {
            try {
                return rule.messageExpression().isBlank()
                        ? null
                        : scope.compileMessage(rule.messageExpression(), rule.optionalOldSelf());
            } catch (CompileException e) {
                warnings.accept("a messageExpression at " + path + " does not compile: " + e.getMessage());
                return null;
            }
        }
    }
}
