package dev.fieldwise.cel.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.protocol.LineProtocol;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Strictness;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The scenarios that the handler's own tests leave out, since they hold CEL. Those with other objects are for apply-admission. */
class CorpusWithCelTest implements Implementation {
    private final LineProtocol protocol = new LineProtocol(Schemas.kubernetes());

    @TestFactory
    Stream<DynamicNode> answersAsKubeApiserverDid() {
        List<Scenario> withCel = Corpus.scenarios().stream()
                .filter(scenario -> scenario.steps().stream()
                        .noneMatch(step -> step.request().has("cluster")))
                .filter(scenario -> scenario.steps().stream()
                        .map(Step::request)
                        .anyMatch(request -> request.findValue("x-kubernetes-validations") != null
                                || request.findValue("expression") != null))
                .toList();
        assertThat(withCel).isNotEmpty();
        return Conformance.tests(this, withCel, Set.of());
    }

    @TestFactory
    Stream<DynamicNode> answersAsEachReleaseDid() throws IOException {
        List<Scenario> scenarios = Suite.read(Path.of("src/test/resources/releases")).stream()
                .flatMap(suite -> suite.scenarios().stream())
                .toList();
        return Conformance.tests(this, scenarios, Set.of());
    }

    @Override
    public JsonNode answer(ObjectNode request) {
        return protocol.answer(request.toString().getBytes(UTF_8));
    }

    @Override
    public Strictness strictness() {
        return new Strictness(true, true);
    }
}
