package dev.fieldwise.model.internal.schema;

import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.ValidationRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    RuleTree(Schema schema) {
        this.schema = schema;
    }

    boolean hasTransitionRule() {
        return rules.stream().anyMatch(rule -> rule.test().namesOldSelf());
    }
}
