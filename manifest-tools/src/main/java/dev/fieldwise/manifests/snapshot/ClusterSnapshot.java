package dev.fieldwise.manifests.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.AdmissionObjects;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.StoredObjects;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What was read from a cluster, to be kept for a check that has no access to it. {@link Manifests#read} reads it back. */
public record ClusterSnapshot(ClusterState state, List<Document> objects) {
    /** Copies the list. */
    public ClusterSnapshot {
        objects = List.copyOf(objects);
    }

    /** The cluster as far as this tells. What was not looked for is unknown. */
    public ClusterView view() {
        return new StoredObjects(
                new Snapshots(List.of(state)),
                objects.stream().map(Manifest::new).toList());
    }

    /**
     * This snapshot with each object that holds a credential marked as unread. It goes whole, since a preview against one
     * with hidden values would show changes that are none.
     *
     * @param manifests their CRDs, too, tell which fields are credentials
     */
    public ClusterSnapshot withoutCredentials(List<Document> manifests) {
        Manifests inputs = new Manifests(manifests, List.of(), List.of(state), List.of(), List.of());
        Schemas schemas =
                Catalog.of(ClusterSettings.STOCK, inputs, finding -> {}).schemas();
        List<Document> kept = new ArrayList<>();

        Map<ObjectId, String> unread = new LinkedHashMap<>(state.unread());
        for (Document object : objects) {
            if (Mask.of(schemas, List.of(object.value())).hidesAnything()) {
                unread.put(
                        ObjectId.of(Target.of(object.value())),
                        "it holds credentials, and the snapshot was taken without --include-secrets");
            } else {
                kept.add(object);
            }
        }

        return new ClusterSnapshot(
                new ClusterState(
                        state.source(),
                        state.namespace(),
                        state.schemas(),
                        state.kubernetesVersion(),
                        state.gates(),
                        state.absent(),
                        unread,
                        state.served(),
                        state.unserved(),
                        state.unavailable(),
                        state.admission() == null ? null : withoutCredentials(state.admission(), schemas),
                        state.listing()),
                kept);
    }

    /** The list of a kind that loses an object is no longer whole. */
    private static AdmissionObjects withoutCredentials(AdmissionObjects all, Schemas schemas) {
        List<JsonNode> kept = new ArrayList<>();
        Map<ObjectId, String> unread = new LinkedHashMap<>(all.unread());
        for (JsonNode object : all.objects()) {
            if (Mask.of(schemas, List.of(object)).hidesAnything()) {
                ObjectId id = ObjectId.of(Target.of(object));
                unread.put(id, AdmissionObjects.LEFT_OUT);
                unread.put(new ObjectId(id.group(), id.kind(), id.namespace(), ""), AdmissionObjects.LEFT_OUT);
            } else {
                kept.add(object);
            }
        }
        return new AdmissionObjects(kept, all.read(), unread);
    }

    /** The text of a snapshot file, in which the schemas have no descriptions. */
    public String toYaml() {
        return ManifestWriter.yaml(
                Stream.concat(Stream.of(header()), objects.stream().map(Document::value))
                        .toList());
    }

    private JsonNode header() {
        ObjectNode header = JsonNodeFactory.instance.objectNode();
        header.put("apiVersion", "fieldwise.dev/v1").put("kind", "Snapshot").put("namespace", state.namespace());
        if (!state.kubernetesVersion().isEmpty()) {
            header.put("kubernetesVersion", state.kubernetesVersion());
        }
        dropDescriptions(header.putArray("schemas")
                .addAll(state.schemas().stream()
                        .<JsonNode>map(JsonNode::deepCopy)
                        .toList()));
        ArrayNode on = header.putArray("featureGates");
        ArrayNode off = header.putArray("disabledFeatureGates");
        new TreeMap<>(state.gates()).forEach((gate, isOn) -> (isOn ? on : off).add(gate));
        state.served().stream().sorted().forEach(header.putArray("served")::add);
        state.unserved().stream().sorted().forEach(header.putArray("unserved")::add);
        state.unavailable().stream().sorted().forEach(header.putArray("unavailable")::add);

        ArrayNode absent = header.putArray("absent");
        state.absent().forEach(object -> add(absent, object));
        addReasons(header.putArray("unread"), state.unread());
        AdmissionObjects admission = state.admission();
        if (admission != null) {
            ObjectNode part = header.putObject("admission");
            part.putArray("objects").addAll(admission.objects());
            ArrayNode read = part.putArray("read");
            admission.read().forEach(scope -> add(read, scope));
            addReasons(part.putArray("unread"), admission.unread());
        }
        ClusterState.Listing listing = state.listing();
        if (listing != null) {
            ObjectNode search = header.putObject("listing").put("selector", listing.selector());
            listing.namespaces().forEach(search.putArray("namespaces")::add);
            search.put("allNamespaces", listing.allNamespaces());
            listing.skipped().forEach(search.putArray("skipped")::add);
            ObjectNode skippedIn = search.putObject("skippedIn");
            listing.skippedIn().forEach((name, resources) -> resources.forEach(skippedIn.putArray(name)::add));
        }
        return header;
    }

    private static void addReasons(ArrayNode list, Map<ObjectId, String> reasons) {
        reasons.forEach((object, reason) -> add(list, object).put("reason", reason));
    }

    private static ObjectNode add(ArrayNode list, ObjectId object) {
        return list.addObject()
                .put("group", object.group())
                .put("kind", object.kind())
                .put("namespace", object.namespace())
                .put("name", object.name());
    }

    /** Descriptions are most of a schema, and only {@code explain} shows them. */
    private static void dropDescriptions(JsonNode node) {
        if (node instanceof ObjectNode schema && schema.path("description").isTextual()) {
            schema.remove("description");
        }
        JsonNodes.forEachEntry(node, (name, member) -> {
            if (name.equals("properties")) {
                member.forEach(ClusterSnapshot::dropDescriptions);
            } else if (!name.equals("default") && !name.equals("enum")) {
                dropDescriptions(member);
            }
        });
        if (node.isArray()) {
            node.forEach(ClusterSnapshot::dropDescriptions);
        }
    }
}
