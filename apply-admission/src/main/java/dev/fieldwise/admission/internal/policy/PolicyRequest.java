package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.handler.internal.admission.AdmissionReview;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.core.ServiceAllocations;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.UnknownValue;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One request as the server shows it to CEL. Each part is made when it is first read, and it serves one thread. */
final class PolicyRequest {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final List<String> NAMESPACE_METADATA = List.of(
            "name",
            "generateName",
            "uid",
            "resourceVersion",
            "generation",
            "creationTimestamp",
            "deletionTimestamp",
            "deletionGracePeriodSeconds",
            "labels",
            "annotations",
            "finalizers");

    final AdmissionRequest admission;
    final AdmissionReview review;
    final RequestSort sort;
    private final boolean isValidating;
    private final Map<String, Map<String, JsonNode>> byVersion = new HashMap<>();
    private ClusterView.@Nullable Lookup<JsonNode> namespace;
    private @Nullable NotKnownException unknownRead;

    /** By the time that a new object is validated, storage has given it a name, a uid and a time. */
    PolicyRequest(AdmissionRequest admission, boolean isValidating) {
        this.admission = admission;
        this.review = admission.review();
        this.sort = RequestSort.of(admission);
        this.isValidating = isValidating;
    }

    PolicyInputs inputs(String version, JsonNode params) {
        Map<String, JsonNode> made = byVersion.computeIfAbsent(version, unused -> new HashMap<>());
        return new PolicyInputs(name -> made.computeIfAbsent(name, unused -> input(name, version)))
                .with("params", params);
    }

    void objectChanged() {
        byVersion.clear();
    }

    void forgetUnknown() {
        unknownRead = null;
    }

    void throwIfUnknownWasRead() throws NotKnownException {
        if (unknownRead != null) {
            throw unknownRead;
        }
    }

    /** A request for a Namespace counts as one in it. */
    String namespaceName() {
        return isOfNamespace() ? admission.name() : admission.namespace();
    }

    JsonNode namespaceLabels() throws NotKnownException {
        JsonNode labelled = !isOfNamespace()
                ? namespace().known().orElseThrow(this::unknownNamespace)
                : admission.subresource().isEmpty() ? admission.object() : admission.old();
        return labelled.path("metadata").path("labels");
    }

    private boolean isOfNamespace() {
        return admission.kind().group().isEmpty() && admission.kind().name().equals("Namespace");
    }

    private ClusterView.Lookup<JsonNode> namespace() {
        if (namespace == null) {
            namespace = admission.get("v1", "Namespace", "", admission.namespace());
        }
        return namespace;
    }

    private NotKnownException unknownNamespace() {
        return new NotKnownException(
                Code.UNKNOWN_OBJECTS, "it needs the namespace " + admission.namespace() + ", which is not known");
    }

    private JsonNode input(String name, String version) {
        return switch (name) {
            case "object" ->
                admission.action() == Action.DELETE ? NODES.nullNode() : shown(admission.object(), version, true);
            case "oldObject" ->
                admission.old() instanceof ObjectNode old ? shown(old, version, false) : NODES.nullNode();
            case "request" -> request(version);
            case "namespaceObject" -> namespaceObject();
            case "authorizer" -> authorizer();
            default -> NODES.nullNode();
        };
    }

    private JsonNode shown(ObjectNode object, String version, boolean isNew) {
        try {
            ObjectNode shown = review.show(object, version);
            return isValidating || admission.action() != Action.CREATE ? asStored(shown, isNew) : shown;
        } catch (UnconvertibleException e) {
            return unknown(unknownConversion(version));
        }
    }

    /** What only storage assigns gets a value that it could have, where the object lacks it. */
    private ObjectNode asStored(ObjectNode object, boolean isNew) {
        ObjectNode metadata = JsonValues.shallowCopy(object.path("metadata"));
        Members.putDefault(metadata, "uid", "00000000-0000-4000-8000-000000000000");
        Members.putDefault(metadata, "creationTimestamp", Timestamps.print(review.now()));
        if (Members.text(metadata, "name").isEmpty()) {
            metadata.put("name", name());
        }
        if (admission.action() != Action.CREATE) {
            Members.putDefault(metadata, "resourceVersion", "1");
        }
        if (review.hasGenerations() && !metadata.has("generation")) {
            boolean advances = isNew
                    && isValidating
                    && admission.action() == Action.UPDATE
                    && !JsonValues.equal(
                            admission.object().get("spec"), admission.old().get("spec"));
            metadata.put("generation", advances ? 2 : 1);
        }
        ObjectNode stored = JsonValues.shallowCopy(object).set("metadata", metadata);
        if (isValidating && admission.isFor("", "Service")) {
            JsonNode nodePort = unknown(new NotKnownException(
                    Code.PARTLY_CHECKED, "it reads a node port that the cluster is yet to choose"));
            stored.set("spec", ServiceAllocations.withStandIns(object.path("spec"), "10.0.0.100", nodePort));
        }
        return stored;
    }

    private String name() {
        String prefix = Members.text(admission.object().path("metadata"), "generateName");
        return admission.name().isEmpty() && isValidating
                ? prefix.substring(0, Math.min(prefix.length(), 58)) + "xxxxx"
                : admission.name();
    }

    private JsonNode request(String version) {
        ObjectNode request = NODES.objectNode()
                .put("uid", "")
                .put("operation", admission.action().name());
        describe(request, "kind", "resource", version);
        describe(request, "requestKind", "requestResource", sort.versions().get(0));
        Map.of(
                        "subResource",
                        sort.subresource(),
                        "requestSubResource",
                        sort.subresource(),
                        "name",
                        name(),
                        "namespace",
                        namespaceName())
                .forEach((field, text) -> {
                    if (!text.isEmpty()) {
                        request.put(field, text);
                    }
                });
        request.set("userInfo", admission.user().isMissingNode() ? unknownUser() : admission.user());
        return request.put("dryRun", admission.isDryRun()).set("options", review.options(admission.action()));
    }

    private void describe(ObjectNode request, String kindField, String resourceField, String version) {
        boolean isScale = sort.subresource().equals("scale");
        request.set(
                kindField,
                groupAndVersion(isScale ? "autoscaling/v1" : version)
                        .put("kind", isScale ? "Scale" : admission.kind().name()));
        request.set(resourceField, groupAndVersion(version).put("resource", sort.resource()));
    }

    private static ObjectNode groupAndVersion(String apiVersion) {
        return NODES.objectNode()
                .put("group", Kind.groupOf(apiVersion))
                .put("version", apiVersion.substring(apiVersion.indexOf('/') + 1));
    }

    private JsonNode namespaceObject() {
        if (admission.namespace().isEmpty()) {
            return NODES.nullNode();
        }
        ObjectNode shown = NODES.objectNode();
        ObjectNode metadata = shown.putObject("metadata");
        JsonNode stored = namespace().known().orElse(null);
        if (stored == null) {
            JsonNode unknown = unknown(unknownNamespace());
            NAMESPACE_METADATA.forEach(field -> metadata.set(field, unknown));
            metadata.put("name", admission.namespace());
            return shown.<ObjectNode>set("spec", unknown).set("status", unknown);
        }
        metadata.setAll(JsonValues.shallowCopy(stored.path("metadata")).retain(NAMESPACE_METADATA));
        shown.set("spec", JsonValues.shallowCopy(stored.path("spec")));
        return shown.set("status", JsonValues.shallowCopy(stored.path("status")));
    }

    /** No roles are known, but a member of system:masters needs none. */
    private JsonNode authorizer() {
        JsonNode roles = unknown(
                new NotKnownException(Code.UNKNOWN_USER, "it asks what a user may do, and roles are not known"));
        ObjectNode authorizer = NODES.objectNode();
        authorizer.putObject("serviceAccount").set("allowed", roles);
        boolean isMaster = Members.texts(admission.user().path("groups")).contains("system:masters");
        return authorizer.set("allowed", isMaster ? BooleanNode.TRUE : roles);
    }

    static NotKnownException unknownConversion(String version) {
        return new NotKnownException(
                Code.UNKNOWN_CONVERSION, "it sees the object in " + version + ", which takes a conversion webhook");
    }

    private JsonNode unknownUser() {
        return unknown(new NotKnownException(Code.UNKNOWN_USER, "it needs to know who asks"));
    }

    private JsonNode unknown(NotKnownException why) {
        return new UnknownValue(() -> unknownRead = why);
    }
}
