package dev.fieldwise.cel.internal.rules;

import org.junit.jupiter.params.provider.CsvSource;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.ValueSource;
import static org.assertj.core.api.Assertions.assertThat;

/** What a rule sees of an object. Each answer is that of kube-apiserver. */
class ValuesTest {
    private static final String KEYWORDS = """
            type: 'object', 'x-kubernetes-preserve-unknown-fields': true, properties: {
              count: {type: 'integer'}, ratio: {type: 'number'}, 'a-b': {type: 'integer'}, if: {type: 'integer'},
              note: {type: 'string', nullable: true}, other: {type: 'string', nullable: true},
              at: {type: 'string', format: 'date-time'}, data: {type: 'string', format: 'byte'},
              port: {'x-kubernetes-int-or-string': true}, free: {'x-kubernetes-preserve-unknown-fields': true},
              open: {type: 'object', additionalProperties: true},
              left: {type: 'object', properties: {x: {type: 'integer'}}},
              right: {type: 'object', properties: {x: {type: 'integer'}}},
              map: {type: 'object', additionalProperties: {type: 'integer', nullable: true}},
              list: {type: 'array', items: {type: 'integer'}},
              set: {type: 'array', items: {type: 'integer'}, 'x-kubernetes-list-type': 'set'},
              ratios: {type: 'array', items: {type: 'number'}, 'x-kubernetes-list-type': 'set'}}""";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {ratio: 1}                          ; type(self.ratio) == double
            {'a-b': 1, if: 2}                   ; self.a__dash__b == 1 && self.__if__ == 2 && self.if == 2
            {note: null, map: {a: null}}        ; !has(self.note) && has(self.map.a) && 'a' in self.map
            {at: '2020-01-01T01:00:00+01:00'}   ; self.at == timestamp('2020-01-01T00:00:00Z')
            {data: 'YQ=='}                      ; self.data == b'a'
            {port: 'http'}                      ; type(self.port) == string && self.port != 1
            {left: {x: 1}}                      ; self.?left.?x.orValue(0) == 1 && !self.?right.?x.hasValue()
            {set: [1, 2], list: [2, 1]}         ; self.set == self.list && self.list != self.set
            {set: [1, 2], list: [3, 3, 1]}      ; self.set + self.list == [3, 2, 1] && size(self.list + self.set) == 5
            {set: [1, 2]}                       ; [] + self.set == [2, 1] && self.set.map(x, x) != [2, 1]
            {ratios: [1, 2.5]}                  ; self.ratios != [1.0, 2.5]
            {list: [1]}                         ; dyn(1.0) in self.list && type(self.list) == list
            {count: 2.0, unknown: 1}            ; dyn(self).all(key, key == 'count')
            """)
    void aRuleHolds(String spec, String rule) {
        assertThat(Widgets.withRule(KEYWORDS, rule).create(spec)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {unknown: 1}   ; {unknown: 1}  ; true
            {unknown: 1}   ; {unknown: 2}  ; false
            {unknown: 1}   ; {another: 1}  ; true
            {unknown: 1}   ; {count: 1}    ; false
            {note: null}   ; {}            ; false
            {note: null}   ; {other: null} ; true
            {free: {a: 1}} ; {free: {a: 2}}; false
            {set: [1, 2]}  ; {set: [2, 1]} ; true
            {list: [1, 2]} ; {list: [2, 1]}; false
            {at: '2020-01-01T01:00:00+01:00'}; {at: '2020-01-01T00:00:00Z'}; true
            """)
    void objectsCompareAsOnTheServer(String old, String spec, boolean areEqual) {
        assertThat(Widgets.withRule(KEYWORDS, "self == oldSelf").update(old, spec))
                .isEqualTo(areEqual ? List.of() : List.of("failed rule: self == oldSelf"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"self.left == self.right", "self.note == null", "has(self.free)", "has(self.unknown)", "size(self.open) == 0", "self.port", "self.count +"})
    void aRuleThatDoesNotCompileIsSkippedWithAWarning(String rule) {
        assertThat(Widgets.withRule(KEYWORDS, rule).create("{}"))
                .singleElement()
                .asString()
                .startsWith("a CEL rule at .spec was not run, since it does not compile: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {}                            ; self.left.x == 1           ; the field left is not set
            {note: 'secret', map: {}}     ; self.map[self.note] == 1   ; a key is not set
            {count: 7, list: []}          ; self.list[self.count] == 1 ; an index is out of bounds
            {count: 2.0}                  ; self.count == 2            ; a value cannot be read as the type that the rule needs
            {data: 'Pz8/'}                ; size(self.data) == 3       ; a value cannot be read as the type that the rule needs
            {at: '2020-01-01t00:00:00z'}  ; self.at == self.at         ; a value cannot be read as the type that the rule needs
            {port: 'secret'}              ; self.port + 1 > 0          ; a value has another type than the rule needs
            {count: 9223372036854775807}  ; self.count + 1 > 0         ; a number is out of range
            """)
    void anErrorQuotesNoValue(String spec, String rule, String error) {
        assertThat(Widgets.withRule(KEYWORDS, rule).create(spec)).containsExactly(error + ", in the rule: " + rule);
    }

    @Test
    void anOptionalOldSelfHasItsTypeOnlyIfItIsAScalar() {
        String rule = "'x-kubernetes-validations': [{optionalOldSelf: true, rule: 'type(oldSelf.value()%s) == %s'}]";

        assertThat(new Widgets("{type: 'number', " + rule.formatted("", "double") + "}").update("1", "2"))
                .isEmpty();
        assertThat(new Widgets("{" + KEYWORDS + ", " + rule.formatted(".ratio", "int") + "}").update("{ratio: 1}", "{}"))
                .isEmpty();
    }
}
