package dev.fieldwise.manifests.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.KnownObjects;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What was read from a cluster, to be kept for a check that has no access to it. {@link Manifests#read} reads it back. */
public record ClusterSnapshot(ClusterState state, List<Document> objects) {
    /** Copies the list. */
    public ClusterSnapshot {
        objects = List.copyOf(objects);
    }

    /** The cluster as far as this tells. What was not looked for is unknown, and so is every list. */
    public ClusterView view() {
        return new KnownObjects(List.of(state), objects, List.of());
    }

    /**
     * This snapshot with each object that holds a credential marked as unread. It goes whole, since a preview against one
     * with hidden values would show changes that are none.
     *
     * @param manifests their CRDs, too, tell which fields are credentials
     */
    public ClusterSnapshot withoutCredentials(List<Document> manifests) {
        Schemas schemas = Catalog.of(
                        ClusterSettings.STOCK,
                        new Manifests(manifests, List.of(), List.of(state), List.of()),
                        finding -> {})
                .schemas();
        List<Document> kept = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        Map<ObjectId, String> unread = new LinkedHashMap<>(state.unread());
        for (Document object : objects) {
            if (Mask.of(schemas, List.of(object.value())).hidesAnything()) {
                ObjectId id = ObjectId.of(Target.of(object.value()));
                unread.put(id, "it holds credentials, and the snapshot was taken without --include-secrets");
                leftOut.add(id.toString());
            } else {
                kept.add(object);
            }
        }
        ClusterState.Listing listing = state.listing();
        return new ClusterSnapshot(
                new ClusterState(
                        state.namespace(),
                        state.schemas(),
                        state.gates(),
                        state.absent(),
                        unread,
                        state.unserved(),
                        state.unavailable(),
                        state.namespaceLabels(),
                        listing == null
                                ? null
                                : new ClusterState.Listing(
                                        listing.selector(),
                                        listing.namespaces(),
                                        listing.allNamespaces(),
                                        Stream.concat(listing.skipped().stream(), leftOut.stream())
                                                .toList(),
                                        listing.skippedIn())),
                kept);
    }

    /** The text of a snapshot file, in which the schemas have no descriptions. */
    public String toYaml() {
        JsonNode header = state.header().deepCopy();
        dropDescriptions(header.path("schemas"));
        return ManifestWriter.yaml(
                Stream.concat(Stream.of(header), objects.stream().map(Document::value))
                        .toList());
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
