package dev.fieldwise.cel.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.EvaluationException;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.schema.model.Schema;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostTest {
    private static final String KEYWORDS = """
            type: 'object', properties: {
              one: {type: 'integer'}, text: {type: 'string'},
              list: {type: 'array', items: {type: 'integer'}},
              inner: {type: 'object', properties: {x: {type: 'integer'}}}}""";
    private static final long SMALL = 20_000;
    private static final String SPEC =
            "{one: 1, text: '" + "a".repeat(50) + "', list: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], inner: {x: 1}}";

    /** The figures were found by padding each rule until kube-apiserver refused it. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1  ; has(self.inner)
            2  ; has(self.inner.x)
            5  ; self.list[self.one] == 2
            26 ; self.list.exists_one(x, x == 10)
            90 ; self.list.filter(x, x > 5).size() == 5
            5  ; (self.one == 1 ? self.one : self.inner.x) == 1
            4  ; self.?inner.?x.orValue(1) == 1
            1  ; duration('1s') < duration('2s')
            4  ; type(self.one) == int
            9  ; bytes(self.text).size() == 50
            """)
    void aRuleCostsWhatItDoesOnTheServer(long units, String rule) throws Exception {
        Budget budget = budgetOf(SMALL);

        assertThat(evaluate(rule, budget)).isTrue();
        assertThat(SMALL - budget.allowance()).isEqualTo(units);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            [self.text]        ; x + x
            [bytes(self.text)] ; x + x
            [self.list]        ; x + x
            [dyn(1)]           ; dyn([x, x])
            [dyn(1)]           ; dyn({1: x, 2: x})
            """)
    void whatKeepsDoublingIsStopped(String start, String doubling) {
        String rule = start + (".map(x, " + doubling + ")").repeat(40) + ".size() == 1";

        assertIsStopped(rule);
    }

    @Test
    void aRuleCannotAbsorbItsBeingStopped() {
        String rule = "self.list.all(x, ".repeat(9) + "true" + " || true)".repeat(9);

        assertIsStopped(rule);
    }

    @Test
    void aLongChainOfOptionalsIsCheap() {
        String schema = "{type: 'object', properties: {a: ".repeat(30) + "{type: 'integer'}" + "}}".repeat(30);
        Widgets widgets = Widgets.withRule(
                "type: 'object', properties: {a: " + schema + "}", "self" + ".?a".repeat(31) + ".hasValue()");

        assertThat(widgets.create("{a: ".repeat(31) + "1" + "}".repeat(31))).isEmpty();
    }

    @Test
    void theRulesOfAnObjectShareOneBudget() {
        Widgets widgets = new Widgets(
                "{type: 'array', items: {type: 'string', 'x-kubernetes-validations': [{rule: 'self.contains(self)'}]}}");
        String item = "'" + "a".repeat(9000) + "'";

        assertThat(widgets.create(Collections.nCopies(12, item).toString())).isEmpty();
        assertThat(widgets.create(Collections.nCopies(20, item).toString()))
                .singleElement()
                .asString()
                .startsWith("the object's rules cost more than 10000000 units");
    }

    private static void assertIsStopped(String rule) {
        assertThatThrownBy(() -> evaluate(rule, budgetOf(SMALL)))
                .isInstanceOfSatisfying(
                        EvaluationException.class,
                        failure -> assertThat(failure.isOverBudget()).isTrue());
    }

    private static Budget budgetOf(long units) {
        Budget budget = new Budget();
        budget.spend(Budget.PER_OBJECT - units);
        return budget;
    }

    private static boolean evaluate(String rule, Budget budget) throws CompileException, EvaluationException {
        Schema spec =
                Objects.requireNonNull(Widgets.withRule(KEYWORDS, rule).root.member("spec"));
        return Cel.rules()
                .orElseThrow()
                .scopeOf(spec, false, Features.stock(ReleaseNumber.DEFAULT), Set.of(CelLibrary.values()))
                .compileRule(rule, false)
                .evaluate(Widgets.parse(SPEC), MissingNode.getInstance(), budget);
    }
}
