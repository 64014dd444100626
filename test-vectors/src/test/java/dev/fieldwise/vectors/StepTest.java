package dev.fieldwise.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'object':{'a':1},'changed':true} | {'object':{'a':1.0,'ip':'x'},'changed':true} |
            {'object':{'a':[1,2]}}            | {'object':{'a':[2,1]}}                       | at /a/0: expected 1, got 2
            {'object':{}}                     | {'object':{'a':null}}                        | at /a: expected nothing, got null
            {'object':{},'changed':true}      | {'object':{},'changed':false}                | at changed: expected true, got false
            {'conflicts':[],'message':'a'}    | {'conflicts':[],'message':'b'}               | at message: expected "a", got "b"
            {'error':{'code':500}}            | {'error':{'code':400}}                       |
            {'error':{'code':422}}            | {'error':{'code':400}}                       | at error code: expected 422, got 400
            {'error':{'code':422}}            | {'object':{}}                                | expected error, got {"object":{}}
            """)
    void judgesAnAnswer(String expected, String answer, String verdict) throws IOException {
        Step step = new Step(JsonNodeFactory.instance.objectNode(), json(expected), List.of("/ip"));
        assertThat(step.judge(json(answer), new Strictness(false, true))).isEqualTo(Optional.ofNullable(verdict));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a:R b:I | 422 | b:I     |
            a:R b:I | 422 | b:I a:R |
                    | 422 | c:R     |
            a:R     | 422 |         | expected causes among [a: R], got []
            a:R     | 422 | a:I     | expected causes among [a: R], got [a: I]
            a:R     | 422 | a:R b:R | expected causes among [a: R], got [a: R, b: R]
            a:R     | 400 | a:R     | at error code: expected 422, got 400
            """)
    void judgesCausesOnlyWhenAsked(String recorded, int code, String named, String verdict) {
        Step step = new Step(JsonNodeFactory.instance.objectNode(), error(422, recorded), List.of());

        assertThat(step.judge(error(code, named), new Strictness(true, false))).isEqualTo(Optional.ofNullable(verdict));
        assertThat(step.judge(error(422, named))).isEmpty();
    }

    private static JsonNode error(int code, String causes) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        ObjectNode error = answer.putObject("error").put("code", code);
        if (causes != null) {
            Stream.of(causes.split(" "))
                    .map(cause -> cause.split(":", 2))
                    .forEach(cause -> error.withArrayProperty("causes")
                            .addObject()
                            .put("field", cause[0])
                            .put("reason", cause[1]));
        }
        return answer;
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text.replace('\'', '"'));
    }

    @Test
    void theWordingOfAConflictCountsOnlyOnRequest() throws IOException {
        ObjectMapper json = new ObjectMapper();
        Step step = new Step(
                json.createObjectNode(),
                json.readTree(
                        "{\"conflicts\": [{\"field\": \".a\", \"message\": \"conflict with \\\"ci\\\" using v1\"}]}"),
                List.of());
        String answer = "{\"conflicts\": [{\"field\": \".a\", \"manager\": \"%s\"}]}";

        assertThat(step.judge(json.readTree(answer.formatted("ci")))).isEmpty();
        assertThat(step.judge(json.readTree(answer.formatted("other")))).isPresent();
        assertThat(step.judge(json.readTree(answer.formatted("ci")), new Strictness(false, true)))
                .isPresent();
    }
}
