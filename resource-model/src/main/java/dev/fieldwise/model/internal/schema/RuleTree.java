package dev.fieldwise.model.internal.schema;

import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.ValidationRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of a schema's node, and the nodes below it that have any. A node's rules are compiled when an object first has it. */
final class RuleTree {
    final Schema schema;
    final Map<String, RuleTree> properties = new LinkedHashMap<>();

    /** The items of a list, or the values of a map. */
    @Nullable
    RuleTree elements;

    private final boolean isResource;
    private final Features features;
    private final String path;
    private volatile @Nullable Compiled compiled;

    /** A rule, with its {@code messageExpression} if it has one that compiles. */
    record CompiledRule(
            ValidationRule source,
            RuleCompiler.Program<Boolean> test,
            RuleCompiler.@Nullable Program<String> message) {}

    /** The gaps say which rules are left out, and why. */
    record Compiled(List<CompiledRule> rules, List<String> gaps) {}

    RuleTree(Schema schema, boolean isResource, Features features, String path) {
        this.schema = schema;
        this.isResource = isResource;
        this.features = features;
        this.path = path;
    }

    Compiled compiled() {
        Compiled known = compiled;
        return known != null ? known : compileOnce();
    }

    boolean hasTransitionRule() {
        return compiled().rules.stream().anyMatch(rule -> rule.test().namesOldSelf());
    }

    private synchronized Compiled compileOnce() {
        if (compiled == null) {
            compiled = schema.rules().isEmpty()
                    ? new Compiled(List.of(), List.of())
                    : Cel.rules()
                            .map(this::compile)
                            .orElse(new Compiled(
                                    List.of(), List.of("the schema's CEL rules were not run; " + Cel.MISSING)));
        }
        return compiled;
    }

    private Compiled compile(RuleCompiler compiler) {
        RuleCompiler.Scope scope =
                compiler.scopeOf(schema, isResource, features, CelLibrary.ofStoredExpressions(features));
        Compiled result = new Compiled(new ArrayList<>(), new ArrayList<>());
        for (ValidationRule rule : schema.rules()) {
            try {
                result.rules.add(new CompiledRule(
                        rule,
                        scope.compileRule(rule.rule(), rule.optionalOldSelf()),
                        message(scope, rule, result.gaps)));
            } catch (CompileException e) {
                result.gaps.add("a CEL rule at " + path + " was not run, since it does not compile: " + e.getMessage());
            }
        }
        return result;
    }

    private RuleCompiler.@Nullable Program<String> message(
            RuleCompiler.Scope scope, ValidationRule rule, List<String> gaps) {
        try {
            return rule.messageExpression().isBlank()
                    ? null
                    : scope.compileMessage(rule.messageExpression(), rule.optionalOldSelf());
        } catch (CompileException e) {
            gaps.add("a messageExpression at " + path + " does not compile: " + e.getMessage());
            return null;
        }
    }
}
