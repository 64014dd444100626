package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.EvaluationException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.ValidationRule;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a schema's rules on one object, within one budget. */
final class RuleRun {
    private static final JsonNode NONE = MissingNode.getInstance();
    private static final int LONGEST_MESSAGE = 5 * 1024;

    private final Budget budget = new Budget();

    /** The server evaluates a message once, so a second time must not use up the rules' budget. */
    private final Budget budgetForHiding = new Budget();

    private final boolean mayQuote;
    private final boolean ratchets;
    private final Set<String> gaps = new LinkedHashSet<>();
    private boolean isStopped;

    private RuleRun(boolean mayQuote, boolean ratchets) {
        this.mayQuote = mayQuote;
        this.ratchets = ratchets;
    }

    /** Ratcheting: a rule that gives false is forgiven where the write has changed nothing. Few do, so that is asked late. */
    private record Node(JsonNode value, JsonNode old, BooleanSupplier isUnchanged, Place place) {}

    /** The rules of the root are never forgiven. */
    static Set<String> run(
            RuleTree tree, JsonNode value, JsonNode old, Place place, boolean mayQuote, boolean ratchets) {
        RuleRun run = new RuleRun(mayQuote, ratchets);
        run.visit(tree, value, old, () -> false, place);
        return run.gaps;
    }

    /** A value with no old self, such as an item of an atomic list, is unchanged if what holds it is. */
    private void descend(RuleTree tree, Node parent, JsonNode value, JsonNode old, Place place) {
        visit(
                tree,
                value,
                old,
                old.isMissingNode() ? parent.isUnchanged() : new Sameness(value, old, tree.schema),
                place);
    }

    private void visit(RuleTree tree, JsonNode value, JsonNode old, BooleanSupplier isUnchanged, Place place) {
        if (isStopped || value.isNull() || value.isMissingNode()) {
            return;
        }
        Node node = new Node(value, old.isNull() ? NONE : old, isUnchanged, place);
        gaps.addAll(tree.compiled().gaps());
        for (RuleTree.CompiledRule rule : tree.compiled().rules()) {
            if (!isStopped) {
                check(rule, tree, node);
            }
        }
        tree.properties.forEach(
                (name, below) -> descend(below, node, value.path(name), old.path(name), place.member(name)));
        RuleTree elements = tree.elements;
        if (elements != null && value.isArray()) {
            visitItems(tree.schema, elements, node);
        } else if (elements != null) {
            JsonNodes.forEachEntry(value, (key, member) -> {
                if (!tree.schema.properties().containsKey(key)) {
                    descend(elements, node, member, old.path(key), place.key(key));
                }
            });
        }
    }

    private void visitItems(Schema schema, RuleTree items, Node list) {
        Map<String, JsonNode> oldItems =
                schema.tags().listType().equals("map") ? DuplicateItems.byKey(list.old(), schema) : Map.of();
        for (int index = 0; index < list.value().size(); index++) {
            JsonNode item = list.value().get(index);
            JsonNode old = oldItems.isEmpty() ? NONE : oldItems.getOrDefault(DuplicateItems.keyOf(item, schema), NONE);
            descend(items, list, item, old, list.place().item(index));
        }
    }

    private void check(RuleTree.CompiledRule rule, RuleTree tree, Node node) {
        ValidationRule source = rule.source();
        boolean isTransition = rule.test().namesOldSelf();
        if (isTransition && node.old().isMissingNode() && !source.optionalOldSelf()) {
            return;
        }
        try {
            if (!rule.test().evaluate(node.value(), node.old(), budget)
                    && (isTransition || !ratchets || !node.isUnchanged().getAsBoolean())) {
                Place at = FieldPaths.follow(source.fieldPath(), tree.schema, node.place())
                        .orElse(node.place());
                ValueChecks.named(at).report(reasonOf(source), message(rule, tree, node));
            }
        } catch (EvaluationException failure) {
            isStopped = failure.isOverBudget();
            ValueChecks.named(node.place())
                    .report(failure.getMessage()
                            + (isStopped ? ", so no more rules were run after: " : ", in the rule: ")
                            + oneLine(source.message().isBlank() ? source.rule() : source.message()));
        }
    }

    /** An expression that fails, or gives no short line of text, falls back on the rule's own words. */
    private String message(RuleTree.CompiledRule rule, RuleTree tree, Node node) throws EvaluationException {
        JsonNode oldSelf = tree.hasTransitionRule() ? node.old() : NONE;
        try {
            String text = rule.message() == null || !mayQuote
                    ? ""
                    : withoutPasswords(rule.message(), tree.schema, node.value(), oldSelf)
                            .strip();
            if (!text.isEmpty() && text.length() <= LONGEST_MESSAGE && !text.contains("\n")) {
                return oneLine(text);
            }
        } catch (EvaluationException failure) {
            if (failure.isOverBudget()) {
                throw failure;
            }
        }
        ValidationRule source = rule.source();
        return source.message().isBlank() ? "failed rule: " + oneLine(source.rule()) : oneLine(source.message());
    }

    /** What the expression says with the passwords hidden. If it does more with one than quote it, it says nothing. */
    private String withoutPasswords(
            RuleCompiler.Program<String> expression, Schema schema, JsonNode self, JsonNode oldSelf)
            throws EvaluationException {
        String text = expression.evaluate(self, oldSelf, budget);
        Passwords passwords = new Passwords();
        JsonNode hiddenSelf = passwords.hideIn(self, schema);
        JsonNode hiddenOldSelf = passwords.hideIn(oldSelf, schema);
        if (!passwords.foundAny()) {
            return text;
        }
        try {
            String hidden = expression.evaluate(hiddenSelf, hiddenOldSelf, budgetForHiding);
            return hidden.equals(text) || hidden.equals(passwords.hideIn(text)) ? hidden : "";
        } catch (EvaluationException failure) {
            return "";
        }
    }

    private static String oneLine(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining(" ")).strip();
    }

    private static Reason reasonOf(ValidationRule rule) {
        return Stream.of(Reason.FORBIDDEN, Reason.REQUIRED, Reason.DUPLICATE)
                .filter(reason -> reason.wireName().equals(rule.reason()))
                .findAny()
                .orElse(Reason.INVALID);
    }
}
