package dev.fieldwise.handler.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.model.plain.PlainResource;
import dev.fieldwise.model.plain.ResourceResult;
import dev.fieldwise.model.plain.ResourceType;
import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Level;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The level {@code merge} through the API for plain resources. This only takes Kubernetes' envelope off, and puts it on again. */
class PlainMergeLevelTest implements Implementation {
    private final Map<JsonNode, ResourceType> types = new HashMap<>();

    @TestFactory
    Stream<DynamicNode> mergesAsKubeApiserverDid() {
        return Conformance.tests(this, Level.MERGE);
    }

    @Override
    public JsonNode answer(ObjectNode request) {
        ResourceType type = types.computeIfAbsent(
                        request.at("/crd/spec/versions/0/schema/openAPIV3Schema"), PlainMergeLevelTest::typeOf)
                .withClock(Clock.fixed(Instant.parse(request.path("now").asText()), ZoneOffset.UTC));
        JsonNode stored = request.path("live").deepCopy();
        JsonNode entries = stored.at("/metadata/managedFields");
        entries.forEach(entry -> ((ObjectNode) entry).remove("apiVersion"));
        PlainResource live = stored.isObject() ? type.read(content(stored), entries) : null;
        JsonNode input = content(request.path("input"));
        String manager = request.path("manager").asText();
        ResourceResult result = switch (request.path("op").asText()) {
            case "apply" ->
                type.apply(live, input, manager, request.path("force").asBoolean());
            case "merge-patch" -> type.mergePatch(live, input, manager);
            default -> type.replace(live, input, manager);
        };
        return result instanceof ResourceResult.Written written
                ? answer(written, request)
                : answer((ResourceResult.Refused) result);
    }

    private static JsonNode answer(ResourceResult.Written written, ObjectNode request) {
        ObjectNode object = written.resource().tree().setAll(request.deepCopy().retain("apiVersion", "kind"));
        ObjectNode metadata = object.putObject("metadata")
                .put("name", request.path("name").asText())
                .put("namespace", "default");
        for (JsonNode entry : written.resource().ownershipTree()) {
            metadata.withArrayProperty("managedFields")
                    .add(((ObjectNode) entry).<ObjectNode>set("apiVersion", request.get("apiVersion")));
        }
        return request.objectNode().put("changed", written.changed()).set("object", object);
    }

    private static JsonNode answer(ResourceResult.Refused refused) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        if (refused.status() != 409) {
            answer.putObject("error").put("code", 400);
        }
        refused.faults().stream()
                .map(ResourceResult.Fault::conflict)
                .filter(Objects::nonNull)
                .forEach(conflict -> answer.withArrayProperty("conflicts")
                        .addObject()
                        .put("field", conflict.wireField())
                        .put("manager", conflict.owner().manager()));
        return answer;
    }

    private static JsonNode content(JsonNode object) {
        return object.<ObjectNode>deepCopy().remove(List.of("apiVersion", "kind", "metadata"));
    }

    /** A CRD forbids what it does not declare, and OpenAPI allows it. */
    private static ResourceType typeOf(JsonNode schema) {
        ObjectNode document = JsonNodeFactory.instance.objectNode().put("openapi", "3.0.3");
        document.withObject("/components/schemas").set("Resource", close(schema.deepCopy()));
        return ResourceType.of(document, "Resource");
    }

    private static JsonNode close(JsonNode schema) {
        schema.forEach(PlainMergeLevelTest::close);
        if (schema.has("properties") && !schema.has("x-kubernetes-preserve-unknown-fields")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
        return schema;
    }
}
