package dev.fieldwise.cel.internal.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Throwables;
import dev.cel.bundle.Cel;
import dev.cel.common.CelException;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.CelEvaluationException;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final Cel CEL =
            KubernetesCel.builder().addVar("s", SimpleType.STRING).build();
    private static final long ALLOWANCE = 20_000;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s.replace('', s)",
                "s.split('').join(s)",
                "s.replace('a', '%s').format(s.split('').map(x, s))",
                "'%s'.format([s.split('').map(x, s)])",
                "sets.contains(s.split(''), s.split(''))",
                "s.matches(s)",
                "s.split('').all(x, isQuantity('1e999'))"
            })
    void stopsWorkThatOutgrowsItsArguments(String expression) {
        try (Meter meter = Meter.start(ALLOWANCE)) {
            assertThatThrownBy(() -> evaluate(expression, "a".repeat(10_000)))
                    .isInstanceOf(CelEvaluationException.class);
            assertThat(meter.isExhausted()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        s.lowerAscii()      | 100
        s.indexOf('b')      | 100
        s.replace('b', 'c') | 200
        [s].join()          | 200
        s.matches('^a+b*$') | 202
        isCIDR(s)           | 100
        [1, 2, 3].sum()     | 3
        """)
    void chargesInTheServersUnits(String expression, long units) throws CelException, CompileException {
        try (Meter meter = Meter.start(ALLOWANCE)) {
            evaluate(expression, "a".repeat(1000));
            assertThat(meter.units()).isEqualTo(units);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int(s)",
                "double(s)",
                "bool(s)",
                "duration(s)",
                "timestamp(s)",
                "timestamp(0).getHours(s)",
                "url(s)",
                "ip(s)",
                "cidr(s)",
                "quantity(s)",
                "semver(s)",
                "s.charAt(99)",
                "'a'.matches(s)",
                "'%d'.format([dyn(s)])",
                "dyn([s]).sum()"
            })
    void failsWithoutQuotingAValue(String expression) {
        assertThatThrownBy(() -> evaluate(expression, "(hunter2"))
                .isInstanceOf(CelEvaluationException.class)
                .extracting(Throwables::getStackTraceAsString)
                .asString()
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {".map(x, {x: x})", ".transformMap(k, v, {v: v})", ".map(x, optional.of(x).optMap(y, {y: y}))"})
    void refusesATypeThatDoublesOverAndOver(String step) {
        assertThatThrownBy(() -> KubernetesCel.compile(CEL, "[1]" + step.repeat(30), Set.of()))
                .hasMessage("it builds a type that is too large");
    }

    @Test
    void capsThePrecisionOfAFormat() throws CelException, CompileException {
        assertThat(evaluate("size(s.format([0.1]))", "%.999999999f")).isEqualTo(257L);
    }

    @Test
    void compilesAPatternOnce() {
        assertThat(Regexes.compile("^a+$")).isSameAs(Regexes.compile("^a+$"));
    }

    private static Object evaluate(String expression, String text) throws CelException, CompileException {
        return CEL.createProgram(KubernetesCel.compile(CEL, expression, Set.of(CelLibrary.values())))
                .eval(Map.of("s", text));
    }
}
