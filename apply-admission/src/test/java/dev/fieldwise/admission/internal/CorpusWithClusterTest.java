package dev.fieldwise.admission.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.protocol.LineProtocol;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Strictness;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The scenarios that the handler's own tests leave out, since they turn on other objects. */
class CorpusWithClusterTest implements Implementation {
    private final LineProtocol protocol = new LineProtocol(Schemas.kubernetes());

    @TestFactory
    Stream<DynamicNode> answersAsKubeApiserverDid() {
        List<Scenario> withCluster = Corpus.scenarios().stream()
                .filter(scenario -> scenario.steps().stream()
                        .anyMatch(step -> step.request().has("cluster")))
                .toList();
        return Conformance.tests(this, withCluster, Set.of());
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
