package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cluster as it is once some manifests are applied, in whichever order. It notes what admission could not learn of it. */
public final class ChangedCluster {
    final StoredObjects stored;
    private final Outcome outcome;
    private final ObjectIndex manifests = new ObjectIndex();
    private final boolean isBlank;
    private final Map<ObjectId, JsonNode> applied = new HashMap<>();
    private final Map<ObjectId, Lookup<List<JsonNode>>> lists = new HashMap<>();
    private final Map<ObjectId, String> unknown = new HashMap<>();

    /** What a manifest makes of the stored object, which may be a missing node. */
    public interface Outcome {
        /** It is empty if the manifest is refused. */
        Optional<JsonNode> of(Target target, JsonNode manifest, JsonNode stored);
    }

    /** @param configs each in its namespace */
    public ChangedCluster(StoredObjects stored, List<Manifest> configs, Outcome outcome) {
        this.stored = stored;
        this.outcome = outcome;
        configs.forEach(config -> manifests.put(ObjectId.of(config.target()), config.value()));
        this.isBlank = !stored.isOfWholeCluster()
                && AdmissionKinds.ALL.stream()
                        .allMatch(kind ->
                                stored.in(kind).isEmpty() && manifests.in(kind).isEmpty());
    }

    /** Whether nothing is known that admission goes by, so that it need not run. */
    boolean isBlank() {
        return isBlank;
    }

    /**
     * The view for the admission of one object, which does not meet its own manifest.
     *
     * @param countsUse false to show every quota as unused
     */
    public ClusterView viewFor(Target subject, boolean countsUse) {
        return isBlank ? ClusterView.UNKNOWN : new View(ObjectId.of(subject), countsUse);
    }

    /** One finding for each reason why admission lacked some objects. */
    public List<Finding> gaps() {
        return UnknownObjects.findings(unknown);
    }

    /** Those that are known, as they will be. */
    Map<ObjectId, JsonNode> in(ObjectId scope) {
        Map<ObjectId, JsonNode> objects = new LinkedHashMap<>(stored.in(scope));
        manifests.in(scope).keySet().forEach(id -> objects.put(id, find(id)));
        objects.values().removeIf(JsonNode::isMissingNode);
        return objects;
    }

    private JsonNode find(ObjectId id) {
        JsonNode manifest = manifests.find(id);
        return manifest.isMissingNode()
                ? stored.find(id)
                : applied.computeIfAbsent(
                        id,
                        unused -> outcome.of(Target.of(manifest).inNamespace(id.namespace()), manifest, stored.find(id))
                                .orElse(stored.find(id)));
    }

    private Optional<String> whyUnknown(Target target) {
        Optional<String> why = stored.whyUnknown(target);
        if (why.isPresent() && stored.isOfWholeCluster()) {
            unknown.put(ObjectId.of(target), why.get());
        }
        return why.map(reason -> (stored.isOfWholeCluster() ? reason : "the files need not have") + " "
                + UnknownObjects.nameOf(ObjectId.of(target)));
    }

    private final class View implements ClusterView {
        private final ObjectId subject;
        private final boolean countsUse;

        View(ObjectId subject, boolean countsUse) {
            this.subject = subject;
            this.countsUse = countsUse;
        }

        @Override
        public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
            Target target = new Target(apiVersion, kind, namespace, "");
            ObjectId scope = ObjectId.of(target);
            Lookup<List<JsonNode>> all = manifests.in(scope).containsKey(subject)
                    ? withoutSubject(target)
                    : lists.computeIfAbsent(scope, unused -> lookup(target, in(scope)));
            return scope.group().isEmpty() && kind.equals("ResourceQuota")
                    ? all.map(quotas -> quotas.stream().map(this::enforced).toList())
                    : all;
        }

        private Lookup<List<JsonNode>> withoutSubject(Target target) {
            Map<ObjectId, JsonNode> objects = in(ObjectId.of(target));
            objects.compute(subject, (id, own) -> stored.find(id).isMissingNode() ? null : stored.find(id));
            return lookup(target, objects);
        }

        private Lookup<List<JsonNode>> lookup(Target target, Map<ObjectId, JsonNode> objects) {
            List<JsonNode> known = List.copyOf(objects.values());
            return whyUnknown(target)
                    .<Lookup<List<JsonNode>>>map(why -> new Partial<>(known, why))
                    .orElseGet(() -> new Found<>(known));
        }

        @Override
        public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
            Target target = new Target(apiVersion, kind, namespace, name);
            ObjectId id = ObjectId.of(target);
            JsonNode object = id.equals(subject) ? stored.find(id) : find(id);
            // A stored object that could not be read may have more than its manifest, such as a namespace's labels.
            Optional<String> why = stored.find(id).isMissingNode() ? whyUnknown(target) : Optional.empty();
            if (!object.isMissingNode()) {
                return new Found<>(object);
            }
            if (why.isPresent()) {
                return new Unknown<>(why.get());
            }
            // Helm and Argo CD can create a namespace first, so a missing one only gets a warning of its own.
            return target.equals(AdmissionKinds.namespace(name)) ? new Found<>(newNamespace(name)) : new Absent<>();
        }

        @Override
        public boolean isOfWholeCluster() {
            return false;
        }

        /** A quota as it is once its controller has seen it. A use that is not known counts as none. */
        private JsonNode enforced(JsonNode quota) {
            ObjectNode copy = JsonValues.shallowCopy(quota);
            JsonNode hard = quota.path("spec").path("hard");
            ObjectNode status = copy.putObject("status").set("hard", JsonValues.shallowCopy(hard));
            ObjectNode used = status.putObject("used");
            hard.fieldNames()
                    .forEachRemaining(name -> used.put(
                            name, countsUse ? QuotaLedger.useOf(quota, name).orElse("0") : "0"));
            return copy;
        }

        private static JsonNode newNamespace(String name) {
            ObjectNode namespace = JsonNodeFactory.instance
                    .objectNode()
                    .put("apiVersion", "v1")
                    .put("kind", "Namespace");
            namespace.putObject("metadata").put("name", name);
            return namespace;
        }
    }
}
