package dev.fieldwise.cel.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.merge.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which rules a request runs, and what it is told. The topic {@code cel} of the corpus has more. */
class WritesTest {
    private static final String COUNT = "type: 'object', properties: {count: {type: 'integer'}}";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ' is %d '.format([self.count])     ; is 7
            ''                                 ; too many
            'a\\nb'                            ; too many
            '%d'.format([1 / (self.count - 7)]); too many
            '%d'.format([oldSelf.count])       ; too many
            """)
    void aMessageExpressionFallsBackOnTheMessage(String expression, String message) {
        Widgets widgets = new Widgets(
                "{%s, 'x-kubernetes-validations': [{rule: 'self.count < 5', message: 'too many', messageExpression: %s}]}"
                        .formatted(COUNT, TextNode.valueOf(expression)));

        assertThat(widgets.update("{count: 1}", "{count: 7}")).containsExactly(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            self.user + ' has ' + self.pin              ; ann has (hidden)
            'it was ' + oldSelf.pin                     ; it was (hidden)
            'one is ' + self.spares[0].pin              ; one is (hidden)
            'it starts with ' + self.pin.substring(0, 4); too weak
            self.pin.upperAscii()                       ; too weak
            '%d letters'.format([self.pin.size()])      ; too weak
            self.user + ' must choose again'            ; ann must choose again
            """)
    void aMessageExpressionShowsNothingOfAPassword(String expression, String message) {
        String pin = "pin: {type: 'string', format: 'password'}";
        Widgets widgets = new Widgets("""
                {type: 'object',
                 properties: {user: {type: 'string'}, %s, spares: {type: 'array', items: {type: 'object', properties: {%1$s}}}},
                 'x-kubernetes-validations': [{rule: 'self.pin == oldSelf.pin', message: 'too weak', messageExpression: %s}]}
                """.formatted(pin, TextNode.valueOf(expression)));

        assertThat(widgets.update("{pin: 'hunter1'}", "{user: 'ann', pin: 'hunter2', spares: [{pin: 'hunter23'}]}"))
                .containsExactly(message);
    }

    @Test
    void aMessageSeesOldSelfIfAnyRuleBesideItDoes() {
        Widgets widgets = new Widgets("""
                {%s, 'x-kubernetes-validations': [
                  {rule: 'false', messageExpression: 'oldSelf.count == 1 ? "was one" : ""'}, {rule: 'has(oldSelf.count)'}]}
                """.formatted(COUNT));

        assertThat(widgets.update("{count: 1}", "{count: 7}")).containsExactly("was one");
    }

    @Test
    void anErrorIsNotForgivenAsAFailedRuleIs() {
        assertThat(Widgets.withRule(COUNT, "has(self.count)").update("{}", "{}"))
                .isEmpty();
        assertThat(Widgets.withRule(COUNT, "self.count > 0").update("{}", "{}")).hasSize(1);
    }

    @Test
    void validationReportsEveryRuleOfOnePlace() {
        Widgets widgets = new Widgets(
                "{" + COUNT + ", 'x-kubernetes-validations': [{rule: 'self.count < 5'}, {rule: 'self.count < 6'}]}");

        assertThat(widgets.handler.validate(Widgets.widget("{count: 7}")))
                .extracting(Problem::message)
                .containsExactly("failed rule: self.count < 5", "failed rule: self.count < 6");
    }

    @Test
    void validationGivesRulesANameMadeOfGenerateName() {
        Widgets widgets = Widgets.withRoot("'x-kubernetes-validations': [{rule: 'self.metadata.name.size() < 9'}]");
        ObjectNode widget = Widgets.widget("{}").without("spec");

        widget.putObject("metadata").put("generateName", "ab-");
        assertThat(widgets.handler.validate(widget)).isEmpty();
        widget.putObject("metadata").put("generateName", "abc-");
        assertThat(widgets.handler.validate(widget)).hasSize(1);
    }

    @Test
    void anApplyAndStorageMakeIntegersOfWholeNumbers() {
        Widgets widgets = Widgets.withRule(COUNT, "self.count == 2");
        WriteRequest patch = WriteRequest.of(Verb.MERGE_PATCH, Widgets.parse("{metadata: {labels: {a: 'b'}}}"), "me");

        assertThat(widgets.write(null, WriteRequest.apply(Widgets.widget("{count: 2.0}"), "me")))
                .isEmpty();
        assertThat(widgets.write(Widgets.widget("{count: 2.0}"), patch)).isEmpty();
        assertThat(widgets.create("{count: 2.0}")).hasSize(1);
    }

    @Test
    void aPreviewRunsNoRule() {
        Widgets widgets = Widgets.withRule(COUNT, "self.count < 5");

        assertThat(widgets.create("{count: 7}")).containsExactly("failed rule: self.count < 5");
        assertThat(widgets.handler
                        .preview(null, Widgets.widget("{count: 7}"), "me")
                        .changesContent())
                .isTrue();
    }
}
