package dev.fieldwise.cel.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelVariableResolver;
import dev.fieldwise.cel.internal.cost.CostEstimator;
import dev.fieldwise.cel.internal.library.Meter;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.cel.EvaluationException;
import dev.fieldwise.model.internal.cel.RuleCompiler;
import dev.fieldwise.model.internal.rules.Features;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A compiled rule or message. */
final class Expression<T> implements RuleCompiler.Program<T> {
    static final String SELF = "self";
    static final String OLD_SELF = "oldSelf";

    private final CelAbstractSyntaxTree tree;
    private final CelRuntime.Program program;
    private final CelSchema shape;
    private final SchemaSizes sizes;
    private final boolean optionalOldSelf;
    private final Class<T> resultType;
    private final CostModel costs;
    private final boolean namesOldSelf;

    Expression(
            CelAbstractSyntaxTree tree,
            CelRuntime.Program program,
            SchemaSizes sizes,
            boolean optionalOldSelf,
            Class<T> resultType) {
        this.tree = tree;
        this.program = program;
        this.shape = sizes.root();
        this.sizes = sizes;
        this.optionalOldSelf = optionalOldSelf;
        this.resultType = resultType;
        this.costs = new CostModel(tree);
        this.namesOldSelf = tree.getReferenceMap().values().stream()
                .anyMatch(reference -> reference.name().equals(OLD_SELF));
    }

    Features features() {
        return sizes.features();
    }

    CelAbstractSyntaxTree tree() {
        return tree;
    }

    @Override
    public boolean namesOldSelf() {
        return namesOldSelf;
    }

    @Override
    public Estimate estimateCost() {
        return CostEstimator.estimate(tree, sizes, sizes.features());
    }

    @Override
    public T evaluate(JsonNode self, JsonNode oldSelf, Budget budget) throws EvaluationException {
        Meter meter = Meter.start(budget.allowance());
        try (meter) {
            Object result = program.trace(variables(self, oldSelf), costs.chargingTo(meter));
            if (meter.isExhausted()) {
                throw Failures.overBudget(budget);
            }
            if (!resultType.isInstance(result)) {
                throw new EvaluationException(Failures.WRONG_TYPE, false);
            }
            return resultType.cast(result);
        } catch (CelEvaluationException e) {
            throw meter.isExhausted()
                    ? Failures.overBudget(budget)
                    : new EvaluationException(Failures.describe(e, tree), false);
        } catch (StackOverflowError e) {
            throw new EvaluationException(Failures.TOO_DEEP, false);
        } finally {
            budget.spend(meter.spent());
        }
    }

    private CelVariableResolver variables(JsonNode self, JsonNode oldSelf) {
        return new CelVariableResolver() {
            private @Nullable Object selfValue;

            @Override
            public Optional<Object> find(String name) {
                if (name.equals(SELF)) {
                    selfValue = selfValue != null ? selfValue : WrappedScalar.of(shape.read(self));
                    return Optional.of(selfValue);
                }
                if (!name.equals(OLD_SELF)) {
                    return Optional.empty();
                }
                return optionalOldSelf ? Optional.of(optional(oldSelf)) : read(oldSelf, shape);
            }
        };
    }

    /** In an optional, the server leaves an object or a list without its schema. */
    private Optional<Object> optional(JsonNode oldSelf) {
        return read(oldSelf, oldSelf.isContainerNode() ? CelSchema.RAW : shape);
    }

    private static Optional<Object> read(JsonNode value, CelSchema shape) {
        return value.isMissingNode() ? Optional.empty() : Optional.of(shape.read(value));
    }
}
