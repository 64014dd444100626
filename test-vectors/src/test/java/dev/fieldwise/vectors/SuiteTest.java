package dev.fieldwise.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteTest {
    private static final String SUITE = """
            scenarios:
            - name: s
              steps:
              - {op: apply, manager: a, input: {apiVersion: v1, kind: K, metadata: {name: x}, at: 2025-01-01}, expect: {object: {a: 1}}}
              - {op: merge-patch, manager: a, input: {}, expect: {error: {code: 400}}}
            """;

    @TempDir
    Path temp;

    @Test
    void eachRequestHasItsTargetItsTimeAndTheRecordedObject() throws IOException {
        Scenario scenario = read(SUITE);

        assertThat(scenario.steps().get(0).request().at("/input/at").textValue())
                .isEqualTo("2025-01-01");
        assertThat(scenario.steps().get(1).request().toString().replace('"', '\''))
                .isEqualTo(
                        "{'op':'merge-patch','manager':'a','input':{},'apiVersion':'v1','kind':'K','name':'x','live':{'a':1},'now':'2025-01-01T00:00:02Z'}");
        assertThat(read("\uFEFF" + SUITE.replace("\n", "\r\n"))).isEqualTo(scenario);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenarios:       | formatVersion: 2;scenarios: | formatVersion: this release reads only version 1
            op: merge-patch  | op: patch                   | s, step 2: op must be one of
            expect: {error   | expected: {error            | s, step 2: a step has no field expected
            {error: {code    | {eror: {code                | s, step 2: expect must have one of
            kind: K,         |                             | s: the input of its first step needs
            - name: s        | - name: [s                  | suite.yaml:3:
            """)
    void namesThePlaceOfAFault(String right, String wrong, String message) {
        assertThatThrownBy(() ->
                        read(SUITE.replace(right, Objects.toString(wrong, "").replace(';', '\n'))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSyntaxErrorQuotesNoValue() {
        assertThatThrownBy(() -> read("a: \"\\Uhunter22\""))
                .hasMessageContaining("suite.yaml:1:")
                .hasMessageNotContaining("hunter");
    }

    @Test
    void anExpectedFailureMustStillFail() throws Throwable {
        Scenario scenario = read(SUITE);
        Iterator<Step> steps = scenario.steps().iterator();
        Implementation broken = request -> {
            throw new IOException("no");
        };

        run(Conformance.tests(broken, List.of(scenario), Set.of(scenario.id())));
        assertThatThrownBy(() -> run(Conformance.tests(broken, List.of(scenario), Set.of())))
                .hasMessageEndingWith("/s: step 1: java.io.IOException: no");
        assertThatThrownBy(() -> run(Conformance.tests(
                        request -> steps.next().expected(), List.of(scenario), Set.of(scenario.id()))))
                .hasMessageContaining("it passes");
    }

    private static void run(Stream<DynamicNode> topics) throws Throwable {
        for (DynamicNode test : topics.flatMap(topic -> ((DynamicContainer) topic).getChildren())
                .toList()) {
            ((DynamicTest) test).getExecutable().execute();
        }
    }

    private Scenario read(String text) throws IOException {
        return Suite.read(Files.writeString(temp.resolve("suite.yaml"), text))
                .get(0)
                .scenarios()
                .get(0);
    }
}
