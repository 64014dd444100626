package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.AdmissionObjects;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A cluster as far as snapshots and live objects tell. */
public final class StoredObjects implements ClusterView {
    private final Snapshots snapshots;
    private final List<AdmissionObjects> reads = new ArrayList<>();
    private final ObjectIndex objects = new ObjectIndex();

    /** @param live each in its namespace */
    public StoredObjects(Snapshots snapshots, List<Manifest> live) {
        this.snapshots = snapshots;
        for (ClusterState cluster : snapshots.all()) {
            if (cluster.admission() != null) {
                reads.add(cluster.admission());
                cluster.admission().objects().forEach(object -> objects.put(ObjectId.of(Target.of(object)), object));
            }
        }
        live.forEach(object -> objects.put(ObjectId.of(object.target()), object.value()));
    }

    @Override
    public Lookup<List<JsonNode>> list(String apiVersion, String kind, String namespace) {
        Target target = new Target(apiVersion, kind, namespace, "");
        if (snapshots.isUnserved(target)) {
            return new Absent<>();
        }
        ObjectId scope = ObjectId.of(target);
        List<JsonNode> known = List.copyOf(in(scope).values());
        return whyUnknown(target)
                .<Lookup<List<JsonNode>>>map(why -> new Partial<>(known, why + " " + UnknownObjects.nameOf(scope)))
                .orElseGet(() -> new Found<>(known));
    }

    @Override
    public Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name) {
        Target target = new Target(apiVersion, kind, namespace, name);
        JsonNode object = find(ObjectId.of(target));
        return object.isMissingNode()
                ? whyUnknown(target)
                        .<Lookup<JsonNode>>map(
                                why -> new Unknown<>(why + " " + UnknownObjects.nameOf(ObjectId.of(target))))
                        .orElseGet(Absent::new)
                : new Found<>(object);
    }

    @Override
    public boolean isOfWholeCluster() {
        return !snapshots.all().isEmpty();
    }

    Map<ObjectId, JsonNode> in(ObjectId scope) {
        return objects.in(scope);
    }

    JsonNode find(ObjectId id) {
        return objects.find(id);
    }

    /** Why there may be more of a scope than is here, as a clause that the scope's name ends. */
    Optional<String> whyUnknown(Target target) {
        ObjectId id = ObjectId.of(target);
        for (ObjectId scope : List.of(id, ObjectIndex.collectionOf(id), ObjectIndex.kindOf(id))) {
            Optional<String> unread = reads.stream()
                    .map(read -> read.unread().get(scope))
                    .filter(Objects::nonNull)
                    .findFirst();
            if (unread.isPresent()
                    || reads.stream().anyMatch(read -> read.read().contains(scope))) {
                return unread;
            }
        }
        if (snapshots.isUnserved(target) || snapshots.isAbsent(target)) {
            return Optional.empty();
        }
        return Optional.of(reads.isEmpty() ? "the snapshot is too old to have" : "the cluster was not asked for");
    }
}
