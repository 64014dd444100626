package dev.fieldwise.cel.internal.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.cel.bundle.Cel;
import dev.cel.common.CelValidationException;
import dev.cel.runtime.CelEvaluationException;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each line of a table is an expression and what kube-apiserver 1.34.3 made of it in a rule: {@code refused} with the CRD, an
 * {@code error} when it ran, or its value as {@code format} prints an item of a list. Adding {@code ''} or zero keeps an
 * argument from being checked as a constant.
 */
class RecordedAnswersTest {
    private static final Cel CEL = KubernetesCel.builder().build();
    private static final String ARROW = "  ->  ";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comprehensions",
                "conversions",
                "formats",
                "formatting",
                "language",
                "lists",
                "networks",
                "operators",
                "optionals",
                "quantities",
                "regex",
                "semvers",
                "strings",
                "time",
                "urls"
            })
    void answersAsTheServerDoes(String table) throws IOException {
        assertThat(lines(table))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(answered(line)).isEqualTo(line));
    }

    @Test
    void listsOnlyDifferencesThatRemain() throws IOException {
        assertThat(lines("differences"))
                .allSatisfy(line -> assertThat(answered(line)).isNotEqualTo(line));
    }

    private static List<String> lines(String table) throws IOException {
        return Resources.readLines(Resources.getResource(RecordedAnswersTest.class, table + ".txt"), UTF_8);
    }

    /** The line with our answer in place of the server's. */
    private static String answered(String line) {
        String expression = line.substring(0, line.indexOf(ARROW));
        return expression + ARROW + answer(expression);
    }

    private static String answer(String expression) {
        try {
            Object value = CEL.createProgram(KubernetesCel.compile(
                            CEL, expression, CelLibrary.ofNewExpressions(Features.stock(ReleaseNumber.DEFAULT))))
                    .eval();
            String printed = Printer.print(List.of(value));
            return printed.substring(1, printed.length() - 1);
        } catch (CelValidationException | CompileException e) {
            return "refused";
        } catch (CelEvaluationException e) {
            return "error";
        }
    }
}
