package dev.fieldwise.handler.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Strictness;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Our engine passes the corpus, and the corpus catches engines that are wrong. */
class RecordedVectorsTest {
    private static final LineProtocol PROTOCOL = new LineProtocol(Schemas.kubernetes());

    static final Implementation ENGINE = new NamingCauses(RecordedVectorsTest::answer);

    record NamingCauses(Implementation engine) implements Implementation {
        @Override
        public JsonNode answer(ObjectNode request) throws Exception {
            return engine.answer(request);
        }

        @Override
        public Strictness strictness() {
            return new Strictness(true, true);
        }
    }

    static JsonNode answer(ObjectNode request) {
        return PROTOCOL.answer(request.toString().getBytes(UTF_8));
    }

    @TestFactory
    Stream<DynamicNode> answersAsKubeApiserverDid() {
        return Conformance.tests(ENGINE, withoutCel(), Set.of());
    }

    /** The tests of apply-cel and apply-admission judge the others. */
    static List<Scenario> withoutCel() {
        return Corpus.scenarios().stream()
                .filter(scenario -> scenario.steps().stream()
                        .map(Step::request)
                        .noneMatch(request -> request.has("cluster")
                                || request.findValue("x-kubernetes-validations") != null
                                || request.findValue("expression") != null))
                .toList();
    }

    @Test
    void catchesAnEngineThatNeverPrunes() {
        Implementation forgetsItsLastApply = request -> {
            if (request.at("/live/metadata/managedFields") instanceof ArrayNode entries) {
                entries.removeIf(entry -> entry.path("manager").equals(request.path("manager")));
            }
            return answer(request);
        };

        assertThat(failure("pruning/dropped-field-is-pruned", forgetsItsLastApply))
                .contains("step 2: at /data/b: expected nothing");
    }

    @Test
    void catchesAnEngineThatTreatsKeyedListsAsAtomic() {
        Implementation atomic = request -> {
            request.findParents("x-kubernetes-list-map-keys")
                    .forEach(list -> ((ObjectNode) list).put("x-kubernetes-list-type", "atomic"));
            return answer(request);
        };

        assertThat(failure("associative-lists/items-merge-by-key", atomic))
                .contains("step 1: at /metadata/managedFields/0/fieldsV1/f:spec/f:keyed");
    }

    @Test
    void catchesAnEngineThatIgnoresConflicts() {
        assertThat(failure("conflicts/another-value-conflicts", request -> answer(request.put("force", true))))
                .contains("step 2: expected conflicts");
    }

    @Test
    void catchesAnEngineThatMisordersItems() {
        Implementation sorting = request -> {
            JsonNode answer = answer(request);
            if (answer.at("/object/spec/keyed") instanceof ArrayNode items) {
                List<JsonNode> sorted = items.valueStream()
                        .sorted(Comparator.comparing(item -> item.path("name").asText()))
                        .toList();
                items.removeAll().addAll(sorted);
            }
            return answer;
        };

        assertThat(failure("associative-lists/items-merge-by-key", sorting)).contains("step 2: at /spec/keyed/0/");
    }

    @Test
    void catchesAnEngineThatBlamesAnotherFieldOnlyIfItClaimsToNameCauses() {
        Implementation vague = request -> {
            JsonNode answer = answer(request);
            answer.at("/error/causes").forEach(cause -> ((ObjectNode) cause).put("field", "spec"));
            return answer;
        };

        assertThat(failure("bad-input/enums", new NamingCauses(vague))).contains("expected causes among");
        assertThat(failure("bad-input/enums", vague)).isEqualTo("it passes");
    }

    private static String failure(String id, Implementation engine) {
        return Corpus.scenarios().stream()
                .filter(scenario -> scenario.id().equals(id))
                .findFirst()
                .orElseThrow()
                .judge(engine)
                .orElse("it passes");
    }
}
