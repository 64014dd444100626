package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Found;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.yaml.Document;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A cluster as far as snapshots and live objects tell, with the namespaces and aggregated APIs that some manifests bring. */
public final class KnownObjects implements ClusterView {
    private static final String NAME_LABEL = "kubernetes.io/metadata.name";

    final Snapshots snapshots;
    private final Set<String> servedKinds = new HashSet<>();
    private final Set<String> aggregatedApis = new HashSet<>();
    private final Map<ObjectId, JsonNode> live = new HashMap<>();
    private final Map<ObjectId, JsonNode> appliedNamespaces = new HashMap<>();

    public KnownObjects(Snapshots snapshots, List<Document> objects, List<Document> manifests) {
        this.snapshots = snapshots;
        for (ClusterState cluster : snapshots.all()) {
            servedKinds.addAll(cluster.served());
            cluster.namespaceLabels().forEach((name, labels) -> {
                ObjectNode namespace = namespace(name);
                labels.forEach(namespace.withObject("/metadata/labels")::put);
                live.put(ObjectId.of(Target.of(namespace)), namespace);
            });
        }
        for (Document object : objects) {
            Target target = Target.of(object.value());
            live.put(ObjectId.of(target), object.value());
            servedKinds.add(Snapshots.kindOf(target));
        }
        for (Document manifest : manifests) {
            Target target = Target.of(manifest.value()).inNamespace("");
            JsonNode spec = manifest.value().path("spec");
            if (target.equals(namespaceCalled(target.name()))) {
                appliedNamespaces.put(ObjectId.of(target), manifest.value());
            } else if (target.kind().equals("APIService") && spec.hasNonNull("service")) {
                aggregatedApis.add(
                        spec.path("group").asText() + "/" + spec.path("version").asText());
            }
        }
    }

    public static Target namespaceCalled(String name) {
        return new Target("v1", "Namespace", "", name);
    }

    /** Even a search for objects to prune keeps only some of them. */
    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        return snapshots.isUnserved(new Target(apiVersion, kind, namespace, ""))
                ? new Absent<>()
                : new Unknown<>("not every " + kind + " was read");
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        Target target = new Target(apiVersion, kind, namespace, name);
        ObjectId id = ObjectId.of(target);
        JsonNode object = live.get(id);
        Optional<String> unread = snapshots.whyUnread(target);
        if (object == null && unread.isPresent()) {
            return new Unknown<>(unread.get());
        }
        JsonNode applied = appliedNamespaces.get(id);
        if (applied != null) {
            return relabelled(name, object == null ? namespace(name) : object, applied);
        }
        if (object != null) {
            return new Found<>(object);
        }
        return snapshots.isUnserved(target) || snapshots.isAbsent(target)
                ? new Absent<>()
                : new Unknown<>(id + " was not looked for");
    }

    /** Whether a label that the manifest lacks stays depends on who applies it, if an apply has set it. */
    private static Lookup<JsonNode> relabelled(String name, JsonNode live, JsonNode manifest) {
        JsonNode given = manifest.at("/metadata/labels");
        if (live.at("/metadata/labels").properties().stream()
                .anyMatch(label -> !given.hasNonNull(label.getKey()) && wasApplied(label.getKey(), live))) {
            return new Unknown<>("the apply may take labels from the namespace " + name);
        }
        ObjectNode namespace = namespace(name);
        ObjectNode labels = namespace.withObject("/metadata/labels");
        JsonNodes.forEachEntry(live.at("/metadata/labels"), labels::set);
        JsonNodes.forEachEntry(given, labels::set);
        return new Found<>(namespace);
    }

    private static boolean wasApplied(String label, JsonNode live) {
        return !label.equals(NAME_LABEL)
                && JsonNodes.values(live.at("/metadata/managedFields"))
                        .filter(entry ->
                                entry.at("/fieldsV1/f:metadata/f:labels").has("f:" + label))
                        .anyMatch(entry -> entry.path("operation").asText().equals("Apply")
                                || entry.path("manager").asText().equals("kubectl-client-side-apply"));
    }

    /** Whether something shows that the cluster has this kind, or nothing can show that it lacks it. */
    boolean mayServe(Target target) {
        return servedKinds.contains(Snapshots.kindOf(target))
                || aggregatedApis.contains(target.apiVersion())
                || snapshots.isDown(target.apiVersion());
    }

    private static ObjectNode namespace(String name) {
        ObjectNode namespace =
                JsonNodeFactory.instance.objectNode().put("apiVersion", "v1").put("kind", "Namespace");
        namespace.putObject("metadata").put("name", name).putObject("labels").put(NAME_LABEL, name);
        return namespace;
    }
}
