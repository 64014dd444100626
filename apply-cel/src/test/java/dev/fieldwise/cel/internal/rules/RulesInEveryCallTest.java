package dev.fieldwise.cel.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.merge.Problem;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import org.junit.jupiter.api.Test;

class RulesInEveryCallTest {
    @Test
    void aPreviewRunsThemButQuotesNoValue() {
        Widgets widgets = new Widgets("""
                {type: 'string', 'x-kubernetes-validations': [
                  {rule: 'size(self) < 3', message: 'too long', messageExpression: 'self + " is too long"'}]}""");

        assertThat(widgets.create("'private'")).containsExactly("private is too long");
        assertThat(widgets.handler.validate(Widgets.widget("'private'")))
                .map(Problem::message)
                .containsExactly("private is too long");
        assertThat(widgets.handler
                        .preview(null, Widgets.widget("'private'"), "me")
                        .doubts())
                .containsExactly("a stock cluster would refuse .spec: too long");
    }

    @Test
    void aNullIsAWarningOnlyWhereAnApplyRefusesIt() {
        Widgets widgets = new Widgets("""
                {type: 'object', properties: {bare: {type: 'object'}, defaulted: {type: 'integer', default: 1},
                  nullable: {type: 'string', nullable: true}}}""");

        assertThat(widgets.handler.diagnose(Widgets.widget("{bare: null, defaulted: null, nullable: null}")))
                .singleElement()
                .returns(Code.NULL_FIELD, Diagnostic::code)
                .returns(".spec.bare", each -> each.path().toString());
    }
}
