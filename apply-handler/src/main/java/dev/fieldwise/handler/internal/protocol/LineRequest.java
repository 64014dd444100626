package dev.fieldwise.handler.internal.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Members;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One request of the line protocol. Its methods throw {@link IllegalArgumentException} for a field of the wrong form. */
record LineRequest(JsonNode json) {
    LineRequest {
        if (!json.isObject()) {
            throw new IllegalArgumentException("a request must be a JSON object");
        }
    }

    @Nullable
    JsonNode live() {
        return optional("live", JsonNodeType.OBJECT);
    }

    /** The cluster that is to answer. What the request leaves out is as the protocol was set up. */
    record Setup(@Nullable JsonNode crd, String kubernetesVersion, Map<String, Boolean> featureGates) {}

    Setup setup() {
        Map<String, Boolean> gates = new HashMap<>();
        JsonNode given = optional("featureGates", JsonNodeType.OBJECT);
        if (given != null) {
            given.fieldNames().forEachRemaining(gate -> gates.put(gate, new LineRequest(given).flag(gate)));
        }
        return new Setup(optional("crd", JsonNodeType.OBJECT), text("kubernetesVersion", ""), gates);
    }

    ClusterView cluster() {
        JsonNode objects = optional("cluster", JsonNodeType.ARRAY);
        if (objects == null) {
            return StockCluster.UNSPECIFIED;
        }
        for (JsonNode object : objects) {
            Target target = Target.of(object);
            if (target.apiVersion().isEmpty()
                    || target.kind().isEmpty()
                    || target.name().isEmpty()) {
                throw new IllegalArgumentException("each object of cluster needs an apiVersion, a kind and a name");
            }
        }
        return new StockCluster(ClusterView.of(JsonNodes.values(objects).toList()), false);
    }

    Clock clock() {
        String now = text("now", "");
        return now.isEmpty() ? Clock.systemUTC() : Clock.fixed(Timestamps.parse(now), ZoneOffset.UTC);
    }

    WriteRequest write() {
        if (!json.has("input")) {
            throw new IllegalArgumentException("input is required");
        }
        WriteRequest request = WriteRequest.of(verb(), json.get("input"), text("manager", ""))
                .to(target())
                .through(subresource())
                .by(user())
                .force(flag("force"))
                .dryRun(flag("dryRun"))
                .overwrite(!json.hasNonNull("overwrite") || flag("overwrite"))
                .fieldValidation(fieldValidation())
                .remove(removals());
        JsonNode lastApplied = optional("lastApplied", JsonNodeType.OBJECT);
        return lastApplied == null ? request : request.lastApplied(lastApplied);
    }

    /** Unless a request names another, it is from the user who records suites. */
    private UserInfo user() {
        JsonNode given = optional("userInfo", JsonNodeType.OBJECT);
        if (given == null) {
            return new UserInfo("admin", "admin", List.of("system:masters", "system:authenticated"), Map.of());
        }
        LineRequest user = new LineRequest(given);
        Map<String, List<String>> extra = new HashMap<>();
        JsonNode extras = user.optional("extra", JsonNodeType.OBJECT);
        if (extras != null) {
            extras.fieldNames().forEachRemaining(key -> extra.put(key, new LineRequest(extras).texts(key)));
        }
        return new UserInfo(user.text("username", ""), user.text("uid", ""), user.texts("groups"), extra);
    }

    private List<String> texts(String name) {
        JsonNode list = optional(name, JsonNodeType.ARRAY);
        return list == null ? List.of() : Members.texts(list);
    }

    private List<FieldPath> removals() {
        JsonNode paths = optional("remove", JsonNodeType.ARRAY);
        return paths == null
                ? List.of()
                : JsonNodes.values(paths)
                        .map(path -> FieldPath.parse(path.isTextual() ? path.textValue() : ""))
                        .toList();
    }

    /** Whatever the request leaves out of the URL comes from the live object, or else from the input. */
    private Target target() {
        JsonNode live = live();
        Target input = Target.of(json.path("input"));
        Target known = live == null ? input : Target.of(live);
        String version =
                input.kind().equals(known.kind()) && !input.apiVersion().isEmpty()
                        ? input.apiVersion()
                        : known.apiVersion();
        return new Target(
                text("apiVersion", version), text("kind", known.kind()), known.namespace(), text("name", known.name()));
    }

    private Verb verb() {
        return switch (text("op", "")) {
            case "apply" -> Verb.APPLY;
            case "create" -> Verb.CREATE;
            case "update" -> Verb.UPDATE;
            case "merge-patch" -> Verb.MERGE_PATCH;
            case "json-patch" -> Verb.JSON_PATCH;
            case "strategic-patch" -> Verb.STRATEGIC_PATCH;
            case "client-apply" -> Verb.CLIENT_APPLY;
            case "three-way" -> Verb.THREE_WAY;
            case "two-way" -> Verb.TWO_WAY;
            default ->
                throw new IllegalArgumentException(
                        "op must be apply, create, update, merge-patch, json-patch, strategic-patch, client-apply, three-way or two-way");
        };
    }

    private Subresource subresource() {
        return switch (text("subresource", "")) {
            case "" -> Subresource.NONE;
            case "status" -> Subresource.STATUS;
            case "scale" -> Subresource.SCALE;
            default -> throw new IllegalArgumentException("subresource must be status or scale");
        };
    }

    private FieldValidation fieldValidation() {
        return switch (text("fieldValidation", "Warn")) {
            case "Strict" -> FieldValidation.STRICT;
            case "Warn" -> FieldValidation.WARN;
            case "Ignore" -> FieldValidation.IGNORE;
            default -> throw new IllegalArgumentException("fieldValidation must be Strict, Warn or Ignore");
        };
    }

    private String text(String name, String fallback) {
        JsonNode value = optional(name, JsonNodeType.STRING);
        return value == null ? fallback : value.textValue();
    }

    private boolean flag(String name) {
        JsonNode value = optional(name, JsonNodeType.BOOLEAN);
        return value != null && value.booleanValue();
    }

    private @Nullable JsonNode optional(String name, JsonNodeType type) {
        JsonNode value = json.hasNonNull(name) ? json.get(name) : null;
        if (value != null && value.getNodeType() != type) {
            throw new IllegalArgumentException(
                    name + " must be a JSON " + type.name().toLowerCase(Locale.ROOT));
        }
        return value;
    }
}
