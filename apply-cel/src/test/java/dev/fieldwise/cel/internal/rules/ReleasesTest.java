package dev.fieldwise.cel.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Up to 1.34 the verdicts are those of real servers, which run a stored rule on a default. */
class ReleasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            32; 33; [1].all(i, v, v > i)
            32; 33; [1].transformList(i, v, v) == [1]
            33; 33; [1].first().hasValue()
            33; 33; [1].last().hasValue()
            33; 33; [optional.of(1)].unwrapOpt() == [1]
            33; 33; optional.unwrap([optional.of(1)]) == [1]
            33; 34; isSemver('v1', true)
            33; 34; semver('1.0.0').major() == 1
            34; 35; [1, 2, 3].slice(1, 2) == [2]
            34; 35; [[1], [2, 3]].flatten() == [1, 2, 3]
            34; 35; [[[1]], [[2]]].flatten(2) == [1, 2]
            34; 35; [2, 1, 2].distinct() == [2, 1]
            34; 35; lists.range(2) == [0, 1]
            34; 35; [1, 2].reverse() == [2, 1]
            34; 35; ['b', 'a'].sort() == ['a', 'b']
            34; 35; ['bb', 'c', 'aaa'].sortBy(x, x.size()) == ['c', 'bb', 'aaa']
            37; 38; [1].includes(1) && 'a'.includes('a') && ![1].includes(2)
            """)
    void aLibraryIsRunBeforeItIsTaken(int runsSince, int takenSince, String expression) {
        for (int minor = Math.max(32, runsSince - 1); minor <= Math.min(37, takenSince); minor++) {
            ApplyHandler handler = ApplyHandler.of(Schemas.kubernetes("1." + minor));
            for (JsonNode holder : List.of(
                    crd(expression), policy("validations", expression), policy("matchConditions", expression))) {
                assertThat(handler.validate(holder))
                        .as("1.%s %s", minor, holder)
                        .hasSize(minor < takenSince ? 1 : 0);
            }
            assertThat(run(minor, expression)).isEmpty();
            assertThat(run(minor, "!(" + expression + ")")).as("1.%s", minor).hasSize(minor < runsSince ? 0 : 1);
        }
    }

    @Test
    void aRangeIsStoppedAtTheLimitOfCost() {
        assertThat(run(35, "lists.range(9000000000).size() > 0"))
                .singleElement()
                .asString()
                .contains("no more rules");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            self.set == [1, 1]
            (self.map + dyn(self.others + self.others)).size() == 3
            """)
    void setsAndKeyedListsSeeRepeatsFrom137(String before) {
        assertThat(run(36, before)).isEmpty();
        assertThat(run(37, before)).singleElement().asString().contains("failed rule");
    }

    private static List<Problem> run(int minor, String rule) {
        return ApplyHandler.of(Schemas.kubernetes("1." + minor).with(crd(rule))).validate(JsonText.parse("""
                {"apiVersion": "example.com/v1", "kind": "Box", "metadata": {"name": "a"},
                 "spec": {"set": [1, 2], "map": [{"k": 1}], "others": [{"k": 2}]}}
                """));
    }

    private static JsonNode crd(String rule) {
        return JsonText.parse("""
                {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
                 "metadata": {"name": "boxes.example.com"},
                 "spec": {"group": "example.com", "scope": "Cluster", "names": {"plural": "boxes", "kind": "Box"},
                  "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema":
                   {"type": "object", "properties": {"spec": {"type": "object",
                    "x-kubernetes-validations": [{"rule": "%s"}],
                    "properties": {
                     "set": {"type": "array", "x-kubernetes-list-type": "set", "items": {"type": "integer"}},
                     "others": {"type": "array", "items": {"type": "object", "properties": {"k": {"type": "integer"}}}},
                     "map": {"type": "array", "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["k"],
                      "items": {"type": "object", "required": ["k"], "properties": {"k": {"type": "integer"}}}}}}}}}}]}}
                """.formatted(rule));
    }

    private static JsonNode policy(String list, String expression) {
        boolean isCondition = list.equals("matchConditions");
        return JsonText.parse("""
                {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy",
                 "metadata": {"name": "a"},
                 "spec": {"validations": [{"expression": "%s"}], "matchConditions": [{"name": "a", "expression": "%s"}],
                  "matchConstraints": {"resourceRules":
                   [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]}}}
                """.formatted(isCondition ? "true" : expression, isCondition ? expression : "true"));
    }
}
