package dev.fieldwise.cli.internal.conformance;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import dev.fieldwise.vectors.Strictness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One scenario on a server, in a namespace of its own. It turns responses into answers of the line protocol. */
final class ServerRun {
    private static final Map<String, String> PATCH_TYPES = Map.of(
            "apply",
            Cluster.APPLY,
            "merge-patch",
            Cluster.MERGE_PATCH,
            "json-patch",
            "application/json-patch+json",
            "strategic-patch",
            "application/strategic-merge-patch+json");
    private static final List<String> STORAGE_FIELDS =
            List.of("uid", "resourceVersion", "creationTimestamp", "generation");

    private final Scenario scenario;
    private final Cluster cluster;
    private final Footprint footprint;
    private final Strictness strictness;
    private ScenarioResult.@Nullable Exchange exchange;
    private final List<JsonNode> answers = new ArrayList<>();
    private final Map<String, String> stepTimes = new HashMap<>();
    private String namespace = "";
    private JsonNode stored = MissingNode.getInstance();
    private JsonNode live = MissingNode.getInstance();
    private @Nullable String failure;

    ServerRun(Scenario scenario, Cluster cluster, Footprint footprint, Strictness strictness) {
        this.scenario = scenario;
        this.cluster = cluster;
        this.footprint = footprint;
        this.strictness = strictness;
    }

    /** After a wrong answer the server holds another object than the next step expects, so the run ends there. */
    boolean isOver() {
        return failure != null || answers.size() == scenario.steps().size();
    }

    ScenarioResult result() {
        ScenarioResult result = ScenarioResult.of(scenario, Optional.ofNullable(failure));
        return exchange == null ? result : result.at(exchange.step(), exchange.answer());
    }

    List<JsonNode> answers() {
        return answers;
    }

    /** The CRD that the next step needs, if the one before did not need it. */
    Optional<JsonNode> newCrd() {
        JsonNode before = answers.isEmpty()
                ? null
                : scenario.steps().get(answers.size() - 1).request().get("crd");
        return Optional.ofNullable(nextStep().request().get("crd")).filter(crd -> !crd.equals(before));
    }

    /** Stores the other objects that the next step brings, and says whether there were any. */
    @SuppressWarnings("ReferenceEquality")
    boolean storeOthers() {
        JsonNode before = answers.isEmpty()
                ? MissingNode.getInstance()
                : scenario.steps().get(answers.size() - 1).request().path("cluster");
        // One that is listed again is stored again, since writes may have added to a quota's status.
        List<JsonNode> others = JsonNodes.values(nextStep().request().path("cluster"))
                .filter(object -> JsonNodes.values(before).noneMatch(known -> known == object))
                .toList();
        if (!others.isEmpty()) {
            attempt(() -> others.forEach(new OtherObjects(cluster, footprint, ownNamespace())::store));
        }
        return !others.isEmpty();
    }

    /** Whether the object is stored, and so has times that the next step must not share. */
    boolean hasStored() {
        return !live.isMissingNode();
    }

    /** Does something for the next step, which fails if the server does. */
    void attempt(Runnable action) {
        try {
            footprint.write(action);
        } catch (Breakdown e) {
            fail(e.toString());
        }
    }

    void advance() {
        Step step = nextStep();
        attempt(() -> {
            JsonNode answer = answer(step.request());
            Optional<String> difference =
                    step.expected().isMissingNode() ? Optional.empty() : step.judge(answer, strictness);
            exchange = difference.isPresent() ? new ScenarioResult.Exchange(step, answer) : null;
            difference.ifPresentOrElse(this::fail, () -> answers.add(answer));
        });
    }

    private String ownNamespace() {
        namespace = namespace.isEmpty() ? footprint.newNamespace() : namespace;
        return namespace;
    }

    private Step nextStep() {
        return scenario.steps().get(answers.size());
    }

    private void fail(String reason) {
        failure = "step " + (answers.size() + 1) + ": " + reason;
    }

    private JsonNode answer(ObjectNode request) {

        String apiVersion = request.path("apiVersion").asText();
        String kind = request.path("kind").asText();
        JsonNode resource = cluster.awaitResource(apiVersion, kind, request.has("crd"));
        boolean namespaced = resource.path("namespaced").asBoolean();
        String collection = Cluster.collection(apiVersion, resource, ownNamespace());
        String path = collection + "/" + Cluster.encode(request.path("name").asText());
        footprint.claim(path, !namespaced);

        if (live.isMissingNode()) {
            stepTimes.clear(); // Those of dry runs, which may share a second with this step.
        }
        Response response = send(request, collection, path);
        if (!response.isSuccess()) {
            return refusal(response);
        }
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        // kubectl mixes its own warnings with the server's.
        if (!request.path("op").asText().equals("client-apply")) {
            ArrayNode warnings = answer.putArray("warnings");
            response.warnings().forEach(warning -> warnings.add(warning.replace(namespace, "default")));
        }
        if (request.path("dryRun").asBoolean()) {
            return answer.set("object", normalized(response.body(), request));
        }
        JsonNode before = live;
        stored = cluster.get(path).required("reading the object");
        live = normalized(stored, request);
        boolean changed = before.isMissingNode()
                || !JsonValues.equal(JsonValues.shallowCopy(before).set("apiVersion", live.get("apiVersion")), live);
        return answer.put("changed", changed).set("object", live);
    }

    private Response send(ObjectNode request, String collection, String path) {
        String op = request.path("op").asText();
        JsonNode body = request.path("input").deepCopy();
        if (!op.endsWith("-patch") && body.path("metadata") instanceof ObjectNode metadata) {
            if (metadata.has("namespace")) {
                metadata.put("namespace", namespace);
            }
            if (op.equals("update")) {
                metadata.putIfAbsent("resourceVersion", stored.path("metadata").get("resourceVersion"));
            }
        }
        String manager = request.path("manager").asText();
        String subresource =
                request.has("subresource") ? "/" + request.path("subresource").asText() : "";
        String validation = Cluster.encode(request.path("fieldValidation").asText());
        String suffix = subresource + "?fieldManager=" + Cluster.encode(manager)
                + (request.path("force").asBoolean() ? "&force=true" : "")
                + (request.path("dryRun").asBoolean() ? "&dryRun=All" : "")
                + (request.has("fieldValidation") ? "&fieldValidation=" + validation : "");
        if (op.equals("create") || op.equals("client-apply")) {
            requireOwnObject(body, request);
        }
        return switch (op) {
            case "create" -> cluster.send("POST", collection + suffix, Cluster.JSON, body);
            case "update" -> cluster.send("PUT", path + suffix, Cluster.JSON, body);
            case "client-apply" ->
                cluster.kubectl()
                        .apply(
                                body,
                                namespace,
                                manager,
                                request.path("overwrite").asBoolean(true));
            default -> cluster.send("PATCH", path + suffix, requireNonNull(PATCH_TYPES.get(op)), body);
        };
    }

    /** These two go where their input says, which must not be beyond what the run has claimed. */
    private void requireOwnObject(JsonNode body, ObjectNode request) {
        Target target = Target.of(body);
        Target own = Target.of(scenario.steps().get(0).request().path("input"));
        boolean isOwnKind = target.kind().equals(own.kind())
                && Kind.groupOf(target.apiVersion()).equals(Kind.groupOf(own.apiVersion()));
        boolean isPlain =
                isOwnKind && !body.has("items") && !request.path("dryRun").asBoolean();
        if (!target.name().equals(own.name()) || (request.path("op").asText().equals("client-apply") && !isPlain)) {
            throw new Breakdown("the input must be the scenario's own object, and a client-apply no dry run");
        }
    }

    private JsonNode refusal(Response response) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        String message = response.body().path("message").asText().replace(namespace, "default");
        ArrayNode conflicts = answer.arrayNode();
        JsonNodes.values(response.body().at("/details/causes"))
                .filter(cause -> cause.path("reason").asText().equals("FieldManagerConflict"))
                .sorted(Comparator.comparing(
                                (JsonNode cause) -> cause.path("field").asText())
                        .thenComparing(cause -> cause.path("message").asText()))
                .forEach(cause -> conflicts
                        .addObject()
                        .put("field", cause.path("field").asText())
                        .put("message", cause.path("message").asText()));
        return conflicts.isEmpty()
                ? answer.set("error", error(response, message))
                : answer.<ObjectNode>set("conflicts", conflicts).put("message", message);
    }

    private static ObjectNode error(Response response, String message) {
        ObjectNode error = JsonNodeFactory.instance
                .objectNode()
                .put("code", response.code())
                .put("message", message);
        if (response.code() == Response.INVALID) {
            // Sorted, since the server finds some of them in the order of a Go map.
            JsonNodes.values(response.body().at("/details/causes"))
                    .map(cause -> error.objectNode()
                            .put("field", cause.path("field").asText())
                            .put("reason", cause.path("reason").asText()))
                    .distinct()
                    .sorted(Comparator.comparing(JsonNode::toString))
                    .forEach(cause -> error.withArrayProperty("causes").add(cause));
        }
        return error;
    }

    /** The object as if it were in {@code default}, with each real time replaced by that of the step that first showed it. */
    private JsonNode normalized(JsonNode object, ObjectNode request) {
        JsonNode result = JsonText.parse(object.toString().replace(namespace, "default"));
        String now = request.path("now").asText();
        if (result.path("metadata") instanceof ObjectNode metadata) {
            metadata.remove(STORAGE_FIELDS);
            for (JsonNode entry : metadata.path("managedFields")) {
                String time = entry.path("time").asText();
                if (!time.isEmpty() && !time.startsWith(now.substring(0, now.indexOf('T')))) {
                    ((ObjectNode) entry).put("time", stepTimes.computeIfAbsent(time, unused -> now));
                }
            }
        }
        return result;
    }
}
