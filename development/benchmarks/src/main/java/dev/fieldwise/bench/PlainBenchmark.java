package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.model.plain.PlainResource;
import dev.fieldwise.model.plain.ResourceResult;
import dev.fieldwise.model.plain.ResourceType;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.server.internal.openapi.ComponentSchemas;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code image} case as a plain resource, under the Deployment's schema with OpenAPI's own rules. Trees go in and come out. */
@State(Scope.Thread)
public class PlainBenchmark {
    private final Case work = Case.named("image");
    private final ResourceType type;
    private final JsonNode value;
    private final JsonNode ownership;

    public PlainBenchmark() {
        ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.0.3");
        Schema deployment = Schemas.kubernetes().definition("io.k8s.api.apps.v1.Deployment");
        new ComponentSchemas(document.withObject("/components/schemas")).add("Topic", deployment.resolved());
        // Kubernetes' names would bring Kubernetes' rules.
        type = ResourceType.of(document.toString().replace("io.k8s.", ""), "Topic");
        ObjectNode live = work.live().deepCopy();
        JsonNode entries = live.withObject("/metadata").remove("managedFields");
        entries.forEach(entry -> ((ObjectNode) entry).remove("apiVersion"));
        PlainResource stored =
                written(type.apply(type.read(live, entries), Case.named("noop").config(), Case.MANAGER, false));
        value = JsonText.parse(stored.json());
        ownership = JsonText.parse(stored.ownership());
    }

    @Setup
    public void check() {
        Bench.check(Case.DEPLOYMENT.compare(value, plain().get(0)).paths().size() == 1, "a plain apply");
    }

    @Benchmark
    public List<JsonNode> plain() {
        PlainResource result = written(type.apply(type.read(value, ownership), work.config(), Case.MANAGER, false));
        return List.of(result.tree(), result.ownershipTree());
    }

    private static PlainResource written(ResourceResult result) {
        Bench.check(
                result instanceof ResourceResult.Written,
                result instanceof ResourceResult.Refused refused ? refused.problemJson() : "");
        return ((ResourceResult.Written) result).resource();
    }
}
